package dev.sinter.engine.function;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a static method of a family (a class that {@code library.Area} lists) as a SQL function. There are two
 * kinds.
 *
 * <p><b>A plain method</b> is public, and takes and returns the {@linkplain dev.sinter.engine.term.Types#carrier
 * carriers} of the types in its signature. The engine coerces the arguments, returns null for a null one, and calls it
 * from generated code and when folding constants. Methods of one family may overload a name. After the arguments it may
 * ask for any of these, of which each call in a statement gets its own:
 *
 * <ul>
 *   <li>a {@code Slice} or an {@code Int128}, to hold its result;
 *   <li>an {@code Outcome}, to give null or to fail as ANSI mode says;
 *   <li>a {@code Cancellation}, to check in work that grows faster than the size of the arguments;
 *   <li>any other public class, made by its public constructor, which may take the session's {@code ZoneId} and the
 *       {@code Cancellation}. This is where to keep scratch memory, or a pattern that was prepared for the last row.
 * </ul>
 *
 * <p><b>A binder</b> is {@code static Term f(Invocation call)}, for a function whose types depend on its arguments or
 * that needs its own lowering. It checks the arguments and returns the term; its signature is only documentation.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface SqlFunction {
    /** The function's name in lower case, then its other names. */
    String[] name();

    /** Such as {@code (string, int, int = 1) -> string}, with a default for each argument that may be left out. */
    String signature();

    /** One sentence that says what the function gives. */
    String doc();

    /** The names by which a call may give its arguments, where Spark has some. One with a default reads {@code name=SQL}. */
    String[] parameters() default {};

    /** The name under which a plain method's {@code Outcome} gives null even in ANSI mode. */
    String tryName() default "";

    /** Whether a plain method without an {@code Outcome} can throw for some arguments, as by passing a size limit. */
    boolean fails() default false;

    /** Whether a plain method that takes only strings refuses other types, which most functions cast. */
    boolean onlyStrings() default false;

    /** Whether a plain method takes its arguments from last to first, as Spark evaluates them in that order. */
    boolean reversed() default false;

    /** Whether the binder's term aggregates rows. It may then be made of several aggregates. */
    boolean aggregate() default false;

    /** Whether the name stands for syntax, such as {@code IS UNKNOWN}, and is left out of the lists of functions. */
    boolean hidden() default false;
}
