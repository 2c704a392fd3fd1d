package dev.sinter.engine.execute.sort;

import dev.sinter.engine.execute.memory.RecordPage;

/** Consecutive records of one page that came from one morsel. */
final class Stretch {
    final int morsel;
    final RecordPage page;
    final int first;
    int count;

    Stretch(int morsel, RecordPage page, int first) {
        this.morsel = morsel;
        this.page = page;
        this.first = first;
    }
}
