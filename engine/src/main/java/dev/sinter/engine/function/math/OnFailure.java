package dev.sinter.engine.function.math;

import dev.sinter.engine.function.Invocation;

/** What an operation does when it has no exact result. */
enum OnFailure {
    /** Nothing is checked: integers wrap around, or the types rule a failure out. */
    IGNORE,
    RAISE,
    NULL;

    /** Returns the choice between an error and null that the call's mode and name make. */
    static OnFailure of(Invocation call) {
        return call.ansi() && !call.name().startsWith("try_") ? RAISE : NULL;
    }

    /** As {@link #of}, for integers, which wrap around in legacy mode. */
    static OnFailure ofInteger(Invocation call) {
        return call.name().startsWith("try_") ? NULL : call.ansi() ? RAISE : IGNORE;
    }
}
