package dev.sinter.engine.catalog;

import static dev.sinter.ErrorCondition.DATA_SOURCE_NOT_FOUND;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.time.LegacyPatterns;
import dev.sinter.engine.library.FunctionLibrary;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Literal;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The formats that are present, and what they are lent. Thread-safe. */
public final class Formats {
    /** The format of files whose names tell nothing, as Hive's do not. */
    public static final String DEFAULT = "orc";

    /** Endings that promise something other than the default format. */
    private static final Pattern FOREIGN_ENDING = Pattern.compile(
            "(?i)\\.(csv|tsv|txt|json|jsonl|ndjson|xml|html|parquet|pq|avro|arrow|feather|xlsx?|gz|bz2|xz|zst|zip)$");

    private static final Set<String> TABLE_FORMATS = Set.of("delta", "iceberg", "hudi", "paimon", "hive");

    private final Map<String, Format> formats;
    private final FunctionLibrary functions;
    private final MemoryProvider memory;
    private final int threads;

    public Formats(Map<String, Format> formats, FunctionLibrary functions, MemoryProvider memory, int threads) {
        this.formats = formats;
        this.functions = functions;
        this.memory = memory;
        this.threads = threads;
    }

    boolean has(String name) {
        return formats.containsKey(name.toLowerCase(Locale.ROOT));
    }

    /** Returns sentences that say which formats there are, and how to get another. */
    String advice() {
        return "Formats present: " + (formats.isEmpty() ? "none" : String.join(", ", formats.keySet()))
                + ". Choose one that is, or add its artifact, such as dev.sinter:sinter-format-orc.";
    }

    public Format named(String name) {
        Format format = formats.get(name.toLowerCase(Locale.ROOT));
        if (format == null && TABLE_FORMATS.contains(name.toLowerCase(Locale.ROOT))) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    name + " is a table format, which Sinter does not have. Use one of plain files, such as parquet.");
        }
        if (format == null) {
            throw notFound("There is no format " + name + ".");
        }
        return format;
    }

    /** Returns the format of the files at a location, by their endings. */
    public Format toRead(TableSource source) {
        return recognize(source).orElseGet(() -> named(DEFAULT)).chosenFor(source.location());
    }

    Optional<Format> recognize(TableSource source) {
        return formats.values().stream()
                .filter(format -> format.recognizes(source.storage(), source.location()))
                .findFirst();
    }

    public Table open(Format format, TableSource source, Settings settings) {
        LegacyPatterns.refuseAmong(source.options().keySet(), settings);
        if (source.schema().filter(CollatedStringType::isIn).isPresent()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "The schema of files cannot declare a collation. Use CREATE TABLE, or COLLATE in a query.");
        }
        return format.open(source, under(settings));
    }

    /** Returns the format that a name's ending asks for. */
    public Format toWrite(String name) {
        Optional<Format> owner = formats.values().stream()
                .filter(format -> format.ownsName(name))
                .findFirst();
        if (owner.isEmpty() && FOREIGN_ENDING.matcher(name).find()) {
            throw notFound("No format writes files that are named like " + name + ".");
        }
        return owner.orElseGet(() -> named(DEFAULT)).chosenFor(name);
    }

    private SinterException notFound(String problem) {
        return new SinterException(DATA_SOURCE_NOT_FOUND, problem + " " + advice());
    }

    public Context under(Settings settings) {
        return new Context(settings);
    }

    /** The engine as a format sees it under some settings. */
    public final class Context implements FormatContext {
        private final Settings settings;

        private Context(Settings settings) {
            this.settings = settings;
        }

        @Override
        public String setting(String key) {
            return settings.get(key);
        }

        @Override
        public FormatContext with(String key, String value) {
            return new Context(settings.with(key, value));
        }

        @Override
        public ZoneId zone() {
            return settings.zone();
        }

        @Override
        public int threads() {
            return threads;
        }

        @Override
        public @Nullable Object cast(String text, DataType type) {
            return cast(Literal.of(text), type);
        }

        @Override
        public TextConversions textConversions() {
            return new LentConversions(zone());
        }

        /** Returns a value, as a row gives it, cast to a string. */
        public @Nullable String toText(@Nullable Object value, DataType type) {
            return (String) cast(JavaValues.toLiteral(type, value), DataType.STRING);
        }

        private @Nullable Object cast(Literal value, DataType type) {
            ConstantFolder folder = new ConstantFolder(memory, new Cancellation());
            Binder binder = new Binder(functions, settings, folder, UnaryOperator.identity());
            Literal result = folder.fold(binder.cast(value, type, CastMode.TRY, 0));
            return result.isNull() ? null : JavaValues.of(result);
        }
    }
}
