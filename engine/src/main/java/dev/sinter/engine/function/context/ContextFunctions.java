package dev.sinter.engine.function.context;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;

/** The functions that tell where a statement runs, and which file it reads. */
public final class ContextFunctions {
    private ContextFunctions() {}

    @SqlFunction(
            name = {"current_database", "current_schema"},
            signature = "() -> string",
            doc = "The database that USE has chosen.")
    static Term database(Invocation call) {
        return Literal.of(call.arity(0).binder().settings().get(Setting.DATABASE));
    }

    @SqlFunction(name = "current_catalog", signature = "() -> string", doc = "spark_catalog, the only one.")
    static Term catalog(Invocation call) {
        call.arity(0);
        return Literal.of("spark_catalog");
    }

    @SqlFunction(
            name = "current_path",
            signature = "() -> string",
            doc = "The places in which a function's name is looked up.")
    static Term path(Invocation call) {
        return Literal.of("system.builtin,system.session,spark_catalog."
                + call.arity(0).binder().settings().get(Setting.DATABASE));
    }

    @SqlFunction(
            name = {"current_user", "session_user", "user"},
            signature = "() -> string",
            doc = "The name of the user who runs the JVM.")
    static Term user(Invocation call) {
        call.arity(0);
        return Literal.of(System.getProperty("user.name", ""));
    }

    @SqlFunction(
            name = "version",
            signature = "() -> string",
            doc = "The version of Spark whose answers Sinter gives, and `sinter`.")
    static Term version(Invocation call) {
        call.arity(0);
        return Literal.of("4.3.0 sinter");
    }

    /** The analyzer puts a table's hidden column in place of the call, wherever there is one. */
    @SqlFunction(
            name = "input_file_name",
            signature = "() -> string",
            doc = "The address of the row's file, in a `SELECT` directly over a table of files.")
    static Term inputFileName(Invocation call) {
        call.arity(0);
        throw new SinterException(
                UNSUPPORTED_FEATURE,
                "input_file_name() needs a table of files in the FROM of its own SELECT. Call it there, under an alias.");
    }
}
