package dev.sinter.engine.emit;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Emits the code of something where it is first asked for, and again only where that code might not have run. */
public final class Memo<T> implements Supplier<T> {
    private final Code code;
    private final Supplier<T> emit;
    private @Nullable T result;
    private @Nullable Region emittedIn;

    public Memo(Code code, Supplier<T> emit) {
        this.code = code;
        this.emit = emit;
    }

    @Override
    public T get() {
        if (result == null || emittedIn == null || !emittedIn.isOpen()) {
            result = emit.get();
            emittedIn = code.region();
        }
        return result;
    }
}
