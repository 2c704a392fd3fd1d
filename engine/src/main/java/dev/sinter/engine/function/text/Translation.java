package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/** What {@code translate} does to each character. It is worked out anew only when the two alphabets change. */
public final class Translation {
    private static final int REMOVED = -1;

    private final Heartbeat heartbeat;
    private final Slice from = new Slice();
    private final Slice to = new Slice();
    private final int[] ofAscii = new int[0x80];
    /** The code points beyond ASCII that are translated, each followed by what it becomes. */
    private final IntList others = new IntList();

    public Translation(Cancellation cancellation) {
        this.heartbeat = new Heartbeat(cancellation::check);
        prepare();
    }

    Translation between(Slice newFrom, Slice newTo) {
        if (!from.sameBytes(newFrom) || !to.sameBytes(newTo)) {
            from.copyFrom(newFrom);
            to.copyFrom(newTo);
            prepare();
        }
        return this;
    }

    private void prepare() {
        others.clear();
        Arrays.setAll(ofAscii, same -> same);
        int[] sources = from.toString().codePoints().toArray();
        int[] targets = to.toString().codePoints().toArray();
        // Backward, so that the first mention of a character has the last word.
        for (int i = sources.length - 1; i >= 0; i--) {
            int target = i < targets.length ? targets[i] : REMOVED;
            if (sources[i] < ofAscii.length) {
                ofAscii[sources[i]] = target;
            } else {
                others.add(sources[i]);
                others.add(target);
            }
        }
    }

    Slice apply(Slice text, Slice result) {
        result.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            byte first = text.byteAt(at);
            int target = first >= 0 ? ofAscii[first] : ofOther(Utf8.codePointAt(text, at));
            if (target != REMOVED) {
                Utf8.append(result, target);
            }
        }
        return result;
    }

    private int ofOther(int codePoint) {
        heartbeat.spend(others.size());
        for (int i = others.size() - 2; i >= 0; i -= 2) {
            if (others.get(i) == codePoint) {
                return others.get(i + 1);
            }
        }
        return codePoint;
    }
}
