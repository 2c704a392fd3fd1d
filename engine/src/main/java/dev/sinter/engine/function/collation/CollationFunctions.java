package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;
import static dev.sinter.ErrorCondition.UNEXPECTED_INPUT_TYPE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.TypeProperty;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.collation.CollationProvider;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that set, tell and list collations. */
public final class CollationFunctions {
    private static final List<String> COLUMNS = List.of(
            "CATALOG",
            "SCHEMA",
            "NAME",
            "LANGUAGE",
            "COUNTRY",
            "ACCENT_SENSITIVITY",
            "CASE_SENSITIVITY",
            "PAD_ATTRIBUTE",
            "ICU_VERSION");
    private static final List<String> UTF8_NAMES =
            List.of("UTF8_BINARY", "UTF8_LCASE", "UTF8_BINARY_RTRIM", "UTF8_LCASE_RTRIM");
    private static final List<String> SPECIFIERS =
            List.of("", "_AI", "_AI_RTRIM", "_CI", "_CI_AI", "_CI_AI_RTRIM", "_CI_RTRIM", "_RTRIM");

    private CollationFunctions() {}

    @SqlFunction(
            name = "collate",
            signature = "(string, collation string) -> string",
            doc = "The string under a collation, as `COLLATE` gives it.")
    static Term collate(Invocation call) {
        Term name = call.arity(2).known(1);
        if (!Types.isText(name.type())) {
            throw new SinterException(
                    UNEXPECTED_INPUT_TYPE, "A collation is named by a string, and not by " + name + ". Quote it.");
        }
        if (!name.isConstant()) {
            throw new SinterException(
                    NON_FOLDABLE_ARGUMENT,
                    "A collation is named by a constant, and not by " + name + ". Write its name.");
        }
        Literal constant = call.binder().folder().fold(name);
        if (constant.isNull()) {
            throw call.mismatch(1, "the name of a collation");
        }
        CollatedStringType type = CollatedStringType.of(constant.stringValue());
        Collation.check(type, call.position());
        return Strength.EXPLICIT.of(text(call), type);
    }

    @SqlFunction(
            name = "collation",
            signature = "(string) -> string",
            doc = "The full name of a string's collation. The string is not computed.")
    static Term collation(Invocation call) {
        return call.apply(CollationName.INSTANCE, DataType.STRING, text(call.arity(1)));
    }

    private static Term text(Invocation call) {
        return call.argument(0).type() instanceof CollatedStringType ? call.argument(0) : call.string(0);
    }

    @SqlFunction(name = "collations", signature = "() -> rows", doc = "A row for each collation that is present.")
    static Term collations(Invocation call) {
        call.arity(0);
        List<Term> rows = new ArrayList<>();
        UTF8_NAMES.forEach(name -> rows.add(row(CollatedStringType.of(name), null, null, null)));
        Collation.provider().ifPresent(provider -> {
            for (CollationProvider.Base base : provider.bases()) {
                for (String specifiers : SPECIFIERS) {
                    rows.add(row(
                            CollatedStringType.of(base.name() + specifiers),
                            base.language(),
                            base.country(),
                            provider.version()));
                }
            }
        });
        return new Generator(call.name(), false, false, true)
                .of(call.binder().folder().fold(MakeArray.of(rows)), call.position());
    }

    private static Term row(
            CollatedStringType type, @Nullable String language, @Nullable String country, @Nullable String version) {
        return MakeStruct.of(
                COLUMNS,
                Stream.of(
                                "SYSTEM",
                                "BUILTIN",
                                type.collation(),
                                language,
                                country,
                                type.ignoresAccents() ? "ACCENT_INSENSITIVE" : "ACCENT_SENSITIVE",
                                type.ignoresCase() ? "CASE_INSENSITIVE" : "CASE_SENSITIVE",
                                type.ignoresTrailingSpaces() ? "RTRIM" : "NO_PAD",
                                version)
                        .<Term>map(text -> JavaValues.toLiteral(DataType.STRING, text))
                        .toList());
    }

    private enum CollationName implements TypeProperty {
        INSTANCE;

        @Override
        public String label() {
            return "collation";
        }

        @Override
        public Literal of(DataType given) {
            CollatedStringType type = given instanceof CollatedStringType text ? text : CollatedStringType.UTF8_BINARY;
            return Literal.of(
                    (type.equals(CollatedStringType.INDETERMINATE) ? "" : "SYSTEM.BUILTIN.") + type.collation());
        }
    }
}
