package dev.sinter.engine.function.variant;

import static dev.sinter.ErrorCondition.INVALID_VARIANT_GET_PATH;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.variant.VariantEncoding;
import dev.sinter.internal.variant.VariantJson;
import dev.sinter.internal.variant.VariantKind;
import dev.sinter.internal.variant.VariantReader;
import java.math.BigDecimal;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a variant for generated code. An instance keeps a reader, and the last path that it was given. */
public final class VariantParts {
    /** The metadata of a value that has no keys. */
    private static final Slice NO_KEYS = Slice.of(new byte[] {VariantEncoding.VERSION, 0, 0});

    private final VariantReader reader = new VariantReader();
    private final Slice lastText = new Slice();
    private @Nullable VariantPath lastPath;

    public VariantParts() {}

    VariantReader read(Slice variant) {
        return reader.pointTo(variant.bytes(), variant.offset(), variant.length());
    }

    /** Returns an argument that is a path. As in Spark, a faulty constant is refused even if no row would reach it. */
    static Term pathArgument(Invocation call, int index, ErrorCondition condition) {
        Term path = call.string(index);
        Literal constant = call.binder().nonNullConstant(path);
        if (constant != null) {
            new VariantParts().path(Slice.of(constant.stringValue()), condition);
        }
        return path;
    }

    /** Returns a path, or throws under a condition. */
    VariantPath path(Slice text, ErrorCondition condition) {
        if (lastPath == null || !lastText.sameBytes(text)) {
            lastPath = VariantPath.parse(text.toString());
            lastText.copyFrom(text);
        }
        if (lastPath == null) {
            throw new SinterException(
                    condition, Excerpt.of(text) + " is no path. Write one like $.items[0]['unit price'].");
        }
        return lastPath;
    }

    private Slice copy(int at, Slice result) {
        VariantBuilder.put(result.clear(), reader.size(at), Integer.BYTES);
        result.append(reader.bytes(), at, reader.size(at));
        return reader.kind(at).isContainer()
                ? result.append(reader.bytes(), reader.metadataStart(), reader.metadataSize())
                : result.append(NO_KEYS);
    }

    public static Slice at(Slice variant, Slice path, VariantParts parts, Slice result, Outcome outcome) {
        int at = parts.path(path, INVALID_VARIANT_GET_PATH).find(parts.read(variant));
        return at < 0 ? outcome.none(result) : parts.copy(at, result);
    }

    public static Slice field(Slice variant, Slice key, VariantParts parts, Slice result, Outcome outcome) {
        VariantReader reader = parts.read(variant);
        int index = reader.indexOf(reader.root(), key.toArray());
        return index < 0 ? outcome.none(result) : parts.copy(reader.member(reader.root(), index), result);
    }

    /** Returns the ordinal of the {@link VariantKind}. */
    @SuppressWarnings("EnumOrdinal") // It lives only within one statement's code.
    public static int kind(Slice variant, VariantParts parts) {
        return parts.read(variant).kind(parts.reader.root()).ordinal();
    }

    public static long word(Slice variant, VariantParts parts) {
        return parts.read(variant).word(parts.reader.root());
    }

    public static int days(Slice variant, VariantParts parts) {
        return (int) word(variant, parts);
    }

    public static boolean truth(Slice variant, VariantParts parts) {
        return word(variant, parts) != 0;
    }

    public static double toDouble(Slice variant, VariantParts parts) {
        return Double.longBitsToDouble(word(variant, parts));
    }

    public static float toFloat(Slice variant, VariantParts parts) {
        return Float.intBitsToFloat((int) word(variant, parts));
    }

    public static Slice content(Slice variant, VariantParts parts, Slice result) {
        VariantReader reader = parts.read(variant);
        return result.set(reader.bytes(), reader.contentStart(reader.root()), reader.contentSize(reader.root()));
    }

    /** The scale of a decimal is not known before the run, so it is converted by way of its text. */
    public static Slice digits(Slice variant, boolean whole, VariantParts parts, Slice result) {
        BigDecimal value = parts.read(variant).decimal(parts.reader.root());
        return result.clear().append(whole ? value.toBigInteger().toString() : value.toPlainString());
    }

    public static Slice uuid(Slice variant, VariantParts parts, Slice result) {
        return result.clear()
                .append(parts.read(variant).uuid(parts.reader.root()).toString());
    }

    public static Slice json(Slice variant, ZoneId zone, VariantParts parts, Slice result) {
        return result.clear().append(VariantJson.of(parts.read(variant), zone));
    }

    /** Returns the number of members, which for what is no container is 0. */
    public int count(Slice variant) {
        return read(variant).kind(reader.root()).isContainer() ? reader.count(reader.root()) : 0;
    }

    public Slice member(Slice variant, int index, Slice result) {
        return copy(read(variant).member(reader.root(), index), result);
    }

    public boolean isArray(Slice variant) {
        return read(variant).kind(reader.root()) == VariantKind.ARRAY;
    }

    public Slice key(Slice variant, int index, Slice result) {
        int start = read(variant).keyBound(reader.root(), index, 0);
        return result.set(reader.bytes(), start, reader.keyBound(reader.root(), index, 1) - start);
    }
}
