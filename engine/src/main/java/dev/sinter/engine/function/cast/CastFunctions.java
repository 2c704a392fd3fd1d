package dev.sinter.engine.function.cast;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.TypeProperty;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.EnumSet;

/** The functions that cast, or tell a type. */
public final class CastFunctions {
    private CastFunctions() {}

    /** Returns whether a function is another way to write a cast, as {@code int(x)} is. */
    public static boolean isCast(String function) {
        return EnumSet.range(DataType.Kind.BOOLEAN, DataType.Kind.TIMESTAMP).stream()
                .anyMatch(kind -> kind.name().equalsIgnoreCase(function));
    }

    @SqlFunction(
            name = {
                "boolean",
                "tinyint",
                "smallint",
                "int",
                "bigint",
                "float",
                "double",
                "decimal",
                "string",
                "binary",
                "date",
                "timestamp"
            },
            signature = "(any) -> the type of this name",
            doc = "Casts a value to the type that the function is named after.")
    static Term toNamedType(Invocation call) {
        return call.cast(call.arity(1).argument(0), DataType.parse(call.name()));
    }

    @SqlFunction(
            name = "typeof",
            signature = "(any) -> string",
            doc = "The name of a value's type. The value is not computed.")
    static Term typeOf(Invocation call) {
        return call.apply(TypeName.INSTANCE, DataType.STRING, call.arity(1).argument(0));
    }

    private enum TypeName implements TypeProperty {
        INSTANCE;

        @Override
        public String label() {
            return "typeof";
        }

        @Override
        public Literal of(DataType type) {
            return Literal.of(type.toString());
        }
    }
}
