package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.text.LetterCase;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.List;

/** Replaces each collated string within a value by a binary that orders, and equals, as its collation says. */
public enum CollationKey implements Lowering.Looping {
    INSTANCE;

    /** Returns what stands for a term wherever it is compared, sorted or grouped: itself, if it has no collation. */
    public static Term of(Term term) {
        if (!Types.needsCollator(term.type())) {
            return Retype.withoutCollation(term);
        }
        return new Call(INSTANCE, keyType(term.type()), List.of(term), Call.NOWHERE);
    }

    private static DataType keyType(DataType type) {
        if (!Types.needsCollator(type)) {
            return Types.uncollated(type);
        }
        if (type instanceof MapType map && Types.needsCollator(map.keyType())) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "Maps whose keys have a collation cannot be compared. Use their sorted entries.");
        }
        if (type instanceof CollatedStringType text) {
            Collation.of(text);
            return DataType.BINARY;
        }
        return Types.mapParts(type, CollationKey::keyType);
    }

    @Override
    public String label() {
        return "collation_key";
    }

    @Override
    public boolean propagatesNull(int argument) {
        return true;
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return keyOf(
                scope.code(), scope.evaluate(call.argument(0)), call.argument(0).type());
    }

    /** The type is the term's, as the parts of a value keep the types that they had before a cast. */
    private static Value keyOf(Code code, Value value, DataType given) {
        DataType type = keyType(given);
        if (!Types.needsCollator(given)) {
            return value.as(type);
        }
        List<DataType> parts = Types.parts(given);
        return value.map(code, type, present -> {
            if (given instanceof CollatedStringType text) {
                Expr collation = code.state().constant(Collation.class, Collation.of(text));
                return Value.of(
                        code,
                        type,
                        Exprs.call(
                                CollationKey.class,
                                "key",
                                present.code(),
                                collation,
                                code.state().slice()));
            }
            if (type instanceof StructType) {
                return Value.struct(type, index -> keyOf(code, present.field(index), parts.get(index)))
                        .lazily();
            }
            return type instanceof ArrayType
                    ? Value.array(keysOf(code, present.elements(), parts.get(Need.ELEMENTS)))
                            .lazily()
                    : Value.map(present.keys(), keysOf(code, present.values(), parts.get(Need.VALUES)))
                            .lazily();
        });
    }

    private static Elements keysOf(Code code, Elements elements, DataType type) {
        return elements.map(keyType(type), element -> keyOf(code, element, type));
    }

    public static Slice key(Slice given, Collation collation, Slice result) {
        int length = given.length();
        while (collation.type().ignoresTrailingSpaces() && length > 0 && given.byteAt(length - 1) == ' ') {
            length--;
        }
        if (collation.collator() == Utf8Collator.BINARY) {
            return result.set(given, 0, length);
        }
        if (collation.collator() == Utf8Collator.LCASE && Utf8.isAscii(given)) {
            return LetterCase.lower(given, result).truncate(length);
        }
        byte[] key = collation.collator().key(result.set(given, 0, length).toString());
        return result.set(key, 0, key.length);
    }
}
