package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.memory.MemoryPool;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.spi.memory.RowLayout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;

/** Which rows of some pages have found a partner: a bit for each word. Any number of threads may mark them. */
final class Marks {
    /** For a join that marks nothing. */
    static final Marks NONE = new Marks(List.of());

    private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);

    private final long[][] bits;

    Marks(List<RecordPage> pages) {
        this.bits = pages.stream()
                .map(page -> new long[Math.min(page.end(), MemoryPool.LARGEST_PAGE) / RowLayout.WORD / Long.SIZE + 1])
                .toArray(long[][]::new);
    }

    boolean isMarked(int page, int at) {
        int bit = at / RowLayout.WORD;
        return (bits[page][bit / Long.SIZE] >>> bit & 1) != 0;
    }

    void mark(int page, int at) {
        int bit = at / RowLayout.WORD;
        if (!isMarked(page, at)) {
            long unused = (long) WORDS.getAndBitwiseOr(bits[page], bit / Long.SIZE, 1L << bit);
        }
    }
}
