package dev.sinter.internal.text;

import static dev.sinter.ErrorCondition.DATATYPE_MISSING_SIZE;
import static dev.sinter.ErrorCondition.DECIMAL_SCALE_EXCEEDS_PRECISION;
import static dev.sinter.ErrorCondition.INCOMPLETE_TYPE_DEFINITION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import dev.sinter.internal.text.Token.Kind;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CharType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import dev.sinter.types.VarcharType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads types written as DDL. It does not recurse, so it is safe on any thread. */
public final class TypeParser {
    private static final int DEFAULT_PRECISION = 10;

    private final Tokens tokens;
    private final boolean keepsChars;

    public TypeParser(Tokens tokens) {
        this(tokens, false);
    }

    /** With {@code keepsChars}, {@code CHAR(n)} and {@code VARCHAR(n)} are not read as {@code STRING}. */
    public TypeParser(Tokens tokens, boolean keepsChars) {
        this.tokens = tokens;
        this.keepsChars = keepsChars;
    }

    /** Reads a whole text as a type. */
    public static DataType parseType(String text) {
        Tokens tokens = new Tokens(text);
        DataType type = new TypeParser(tokens).type();
        tokens.expectEnd("the end of the type");
        return type;
    }

    /** Reads the DDL of a table's own schema, which is the one place where {@code CHAR(n)} is not {@code STRING}. */
    public static StructType parseTableSchema(String ddl) {
        return (StructType) new TypeParser(new Tokens(ddl), true).type();
    }

    /** Reads a whole text as a list of columns, or as {@code STRUCT<...>}. */
    public static StructType parseSchema(String text) {
        Tokens tokens = new Tokens(text);
        if (tokens.at("struct", "<") || tokens.at("struct", "<>")) {
            return (StructType) parseType(text);
        }
        StructType columns = new TypeParser(tokens).columns();
        tokens.expectEnd("',' or the end of the columns");
        return columns;
    }

    /** Reads the list of columns that comes next. */
    public StructType columns() {
        List<StructField> columns = new ArrayList<>();
        do {
            columns.add(StructField.of(fieldName(), type()));
            skipFieldOptions();
        } while (tokens.accept(","));
        return StructType.of(columns);
    }

    /** Reads the type that comes next. */
    public DataType type() {
        Deque<OpenType> open = new ArrayDeque<>();
        while (true) {
            if (atNestedType() && tokens.second().is("<") && !closesAngle(tokens.after(tokens.second()))) {
                if (open.size() == Nesting.LIMIT) {
                    throw Nesting.tooDeep(tokens.position());
                }
                open.push(new OpenType(tokens.next().key()));
                tokens.next();
            } else {
                DataType finished = innermostType();
                while (finished != null) {
                    if (open.isEmpty()) {
                        return finished;
                    }
                    finished = open.element().add(finished);
                    if (finished != null) {
                        open.pop();
                        closeAngle();
                    }
                }
            }
            open.element().startMember();
        }
    }

    /** An array, map or struct whose {@code >} is still to come. */
    private final class OpenType {
        private final String keyword;
        private final List<StructField> members = new ArrayList<>(2);
        private String memberName = "";

        OpenType(String keyword) {
            this.keyword = keyword;
        }

        void startMember() {
            if (keyword.equals("struct")) {
                memberName = fieldName();
            }
        }

        /** Returns the whole type if that was its last member. */
        @Nullable
        DataType add(DataType member) {
            if (keyword.equals("array")) {
                return ArrayType.of(member);
            }
            members.add(StructField.of(memberName, member));
            if (keyword.equals("struct")) {
                skipFieldOptions();
                return tokens.accept(",") ? null : StructType.of(members);
            }
            if (members.size() == 2) {
                return MapType.of(members.get(0).type(), member);
            }
            tokens.expect(",");
            return null;
        }
    }

    private boolean atNestedType() {
        return tokens.at("array") || tokens.at("map") || tokens.at("struct");
    }

    private static boolean closesAngle(Token token) {
        return token.key().startsWith(">");
    }

    /** Takes one {@code >} from a token such as {@code >>} or {@code >=}. */
    private void closeAngle() {
        if (!closesAngle(tokens.current())) {
            throw tokens.unexpected("'>'");
        }
        tokens.moveTo(tokens.position() + 1);
    }

    private String fieldName() {
        String name = tokens.identifier();
        tokens.accept(":");
        return name;
    }

    private void skipFieldOptions() {
        tokens.accept("not", "null");
        if (tokens.accept("comment")) {
            tokens.string();
        }
    }

    private DataType innermostType() {
        int position = tokens.position();
        try {
            return atNestedType() ? emptyStruct() : atomicType();
        } catch (SinterException e) {
            throw e.at(position);
        }
    }

    private DataType emptyStruct() {
        if (tokens.accept("struct", "<>")) {
            return StructType.of();
        }
        if (tokens.accept("struct", "<")) {
            closeAngle();
            return StructType.of();
        }
        throw new SinterException(
                INCOMPLETE_TYPE_DEFINITION,
                "Say what the " + tokens.current().key()
                        + " holds, as in ARRAY<INT>, MAP<STRING, INT> or STRUCT<name: STRING>.");
    }

    private DataType atomicType() {
        if (!tokens.current().isIdentifier()) {
            throw tokens.unexpected("a type");
        }
        Token name = tokens.next();
        List<Integer> sizes = sizes();
        DataType type = switch (name.key()) {
            case "decimal", "dec", "numeric" -> decimal(sizes);
            case "char", "character", "varchar" -> boundedString(name, sizes);
            default -> sizes.isEmpty() ? unsizedType(name.key()) : null;
        };
        if (type == null) {
            throw new SinterException(
                    UNSUPPORTED_DATATYPE,
                    "The type " + Tokens.excerpt(tokens.textOf(name)) + (sizes.isEmpty() ? "" : " with these sizes")
                            + " is not supported. Use BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE,"
                            + " DECIMAL(p,s), STRING, BINARY, DATE, TIMESTAMP, TIMESTAMP_NTZ, an INTERVAL,"
                            + " VARIANT, ARRAY, MAP or STRUCT.");
        }
        return type.kind() == DataType.Kind.STRING
                        && tokens.at("collate")
                        && tokens.second().isIdentifier()
                ? collated(type)
                : type;
    }

    private DataType collated(DataType string) {
        if (!string.equals(DataType.STRING)) {
            throw tokens.unsupported("COLLATE after " + string, "Declare a STRING with that collation.");
        }
        tokens.next();
        return collation();
    }

    /** Reads the name of a collation. */
    public DataType collation() {
        return CollatedStringType.of(String.join(".", tokens.identifiers(".")));
    }

    private @Nullable DataType unsizedType(String name) {
        return switch (name) {
            case "void" -> DataType.VOID;
            case "boolean" -> DataType.BOOLEAN;
            case "tinyint", "byte" -> DataType.TINYINT;
            case "smallint", "short" -> DataType.SMALLINT;
            case "int", "integer" -> DataType.INT;
            case "bigint", "long" -> DataType.BIGINT;
            case "float", "real" -> DataType.FLOAT;
            case "double" -> DataType.DOUBLE;
            case "string" -> DataType.STRING;
            case "binary" -> DataType.BINARY;
            case "variant" -> DataType.VARIANT;
            case "date" -> DataType.DATE;
            case "timestamp" -> timestamp();
            case "timestamp_ltz" -> DataType.TIMESTAMP;
            case "timestamp_ntz" -> DataType.TIMESTAMP_NTZ;
            case "interval" -> interval();
            default -> null;
        };
    }

    private DataType timestamp() {
        boolean zoneless = tokens.accept("without", "time");
        if (zoneless) {
            tokens.expect("zone");
        } else if (tokens.accept("with", "local")) {
            tokens.expect("time");
            tokens.expect("zone");
        }
        return zoneless ? DataType.TIMESTAMP_NTZ : DataType.TIMESTAMP;
    }

    private DataType interval() {
        Unit start = intervalUnit(tokens.current());
        if (start == null) {
            return DataType.CALENDAR_INTERVAL;
        }
        tokens.next();
        if (!tokens.accept("to")) {
            return IntervalType.of(start, start);
        }
        Unit end = intervalUnit(tokens.current());
        if (end == null || !isRange(start, end)) {
            throw tokens.unexpected("a smaller unit, within YEAR TO MONTH or DAY TO SECOND");
        }
        tokens.next();
        return IntervalType.of(start, end);
    }

    /** Returns the unit that a word names, in the singular, or null. */
    public static @Nullable Unit intervalUnit(Token token) {
        return switch (token.key()) {
            case "year", "month", "day", "hour", "minute", "second" ->
                Unit.valueOf(token.key().toUpperCase(Locale.ROOT));
            default -> null;
        };
    }

    /** Returns whether {@code start TO end} may be written. */
    public static boolean isRange(Unit start, Unit end) {
        return start == Unit.YEAR ? end == Unit.MONTH : start != Unit.MONTH && start.compareTo(end) < 0;
    }

    private static @Nullable DataType decimal(List<Integer> sizes) {
        int precision = sizes.isEmpty() ? DEFAULT_PRECISION : sizes.get(0);
        int scale = sizes.size() < 2 ? 0 : sizes.get(1);
        if (scale > precision) {
            throw new SinterException(
                    DECIMAL_SCALE_EXCEEDS_PRECISION,
                    "A decimal of " + precision + " digits cannot have " + scale
                            + " after the point. The first number counts the digits on both sides.");
        }
        return sizes.size() > 2 ? null : DecimalType.of(precision, scale);
    }

    private @Nullable DataType boundedString(Token name, List<Integer> sizes) {
        if (sizes.isEmpty()) {
            throw new SinterException(
                    DATATYPE_MISSING_SIZE, "Give a length, as in " + name.key() + "(10), or use STRING.");
        }
        if (sizes.size() > 1) {
            return null;
        }
        if (!keepsChars) {
            return DataType.STRING;
        }
        return name.is("varchar") ? VarcharType.of(sizes.get(0)) : CharType.of(sizes.get(0));
    }

    private List<Integer> sizes() {
        if (!tokens.accept("(")) {
            return List.of();
        }
        List<Integer> sizes = new ArrayList<>(2);
        do {
            try {
                sizes.add(Integer.valueOf(tokens.at(Kind.NUMBER) ? tokens.textOf(tokens.current()) : ""));
            } catch (NumberFormatException e) {
                throw tokens.unexpected("a size");
            }
            tokens.next();
        } while (tokens.accept(","));
        tokens.expectEndOfList();
        return sizes;
    }
}
