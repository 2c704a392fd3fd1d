package dev.sinter.engine.function.nested;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;

/** The functions that turn a collection into rows. */
public final class Generators {
    private Generators() {}

    @SqlFunction(
            name = {"explode", "explode_outer", "posexplode", "posexplode_outer"},
            signature = "(array or map) -> rows",
            doc = "A row for each element or entry. The pos forms add its position; the outer forms give a row of nulls"
                    + " for a null or empty collection.",
            parameters = "collection")
    static Term explode(Invocation call) {
        Term collection = call.arity(1).argument(0);
        if (!(collection.type() instanceof ArrayType || collection.type() instanceof MapType)) {
            throw call.mismatch(0, "an array or a map");
        }
        return generator(call, false).of(collection, call.position());
    }

    @SqlFunction(
            name = {"inline", "inline_outer"},
            signature = "(array<struct>) -> rows",
            doc = "A row of the fields of each struct. The outer form gives a row of nulls for a null or empty array.",
            parameters = "input")
    static Term inline(Invocation call) {
        Term array = call.arity(1).argument(0);
        if (!(array.type() instanceof ArrayType type && type.elementType() instanceof StructType)) {
            throw call.mismatch(0, "an array of structs");
        }
        return generator(call, true).of(array, call.position());
    }

    private static Generator generator(Invocation call, boolean inline) {
        return new Generator(
                call.name(), call.name().endsWith("_outer"), call.name().startsWith("pos"), inline);
    }
}
