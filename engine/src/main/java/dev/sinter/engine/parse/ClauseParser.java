package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.CREATE_VIEW_WITH_IF_NOT_EXISTS_AND_REPLACE;
import static dev.sinter.ErrorCondition.DUPLICATE_KEY;
import static dev.sinter.ErrorCondition.INVALID_OPTIONS;
import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.PartitionSpec;
import dev.sinter.engine.statement.Written;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the clauses that several statements have. */
final class ClauseParser {
    private final Parser parser;
    private final Tokens tokens;

    ClauseParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    List<String> name() {
        List<String> name = tokens.identifiers(".");
        parser.relations.refuseHyphen();
        return name;
    }

    boolean ifExists() {
        return tokens.accept("if", "exists");
    }

    boolean ifAbsent() {
        return tokens.accept("if", "not", "exists");
    }

    /** Reads {@code IF NOT EXISTS}, if it is there, in a statement that may have said {@code OR REPLACE}. */
    Existing existing(boolean replaces, String kind) {
        int position = tokens.position();
        boolean keeps = ifAbsent();
        if (keeps && replaces) {
            throw new SinterException(
                            kind.equals("VIEW") ? CREATE_VIEW_WITH_IF_NOT_EXISTS_AND_REPLACE : INVALID_SQL_SYNTAX,
                            "CREATE " + kind + " takes OR REPLACE or IF NOT EXISTS. Remove one.")
                    .at(position);
        }
        return keeps ? Existing.KEEP : replaces ? Existing.REPLACE : Existing.FAIL;
    }

    boolean acceptDatabase() {
        return tokens.accept("database") || tokens.accept("schema") || tokens.accept("namespace");
    }

    boolean acceptTemporary() {
        return tokens.accept("temp") || tokens.accept("temporary");
    }

    @Nullable
    String comment() {
        return tokens.accept("comment") ? tokens.string() : null;
    }

    DataType declaredType() {
        return new TypeParser(tokens, true).type();
    }

    /** Reads a name, a type and what may follow. As in Spark, a table of files does not enforce {@code NOT NULL}. */
    ColumnDefinition column() {
        String name = tokens.identifier();
        if (tokens.at(".")) {
            throw tokens.unsupported("A change of a nested field", "Create a new table from a query.");
        }
        DataType type = declaredType();
        String comment = null;
        Written<ExpressionNode> byDefault = null;
        while (true) {
            if (comment == null && tokens.at("comment")) {
                comment = comment();
            } else if (byDefault == null && tokens.accept("default")) {
                byDefault = parser.written(parser::expression);
            } else if (tokens.at("generated")) {
                throw tokens.unsupported("A generated column", "It needs a table format. Compute it in the INSERT.");
            } else if (!tokens.accept("not", "null")) {
                return new ColumnDefinition(name, type, comment, byDefault);
            }
        }
    }

    /** Reads {@code (key = value, ...)}. */
    Map<String, String> properties() {
        Map<String, String> properties = new TreeMap<>();
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        tokens.expect("(");
        do {
            int position = tokens.position();
            String key = key();
            tokens.accept("=");
            if (!keys.add(key)) {
                throw duplicate(key, position);
            }
            properties.put(key, value());
        } while (tokens.accept(","));
        tokens.expectEndOfList();
        return properties;
    }

    String key() {
        return tokens.at(Token.Kind.STRING) ? tokens.string() : String.join(".", tokens.identifiers("."));
    }

    private String value() {
        if (tokens.at("true") || tokens.at("false")) {
            return tokens.next().key();
        }
        return tokens.at(Token.Kind.NUMBER) ? tokens.textOf(tokens.next()) : tokens.string();
    }

    /** Reads {@code SET TBLPROPERTIES} or {@code UNSET TBLPROPERTIES}, or returns null if neither comes next. */
    @Nullable
    UnaryOperator<Map<String, String>> propertyChange() {
        Map<String, String> added = tokens.accept("set", "tblproperties") ? properties() : Map.of();
        boolean removes = added.isEmpty() && tokens.accept("unset", "tblproperties");
        if (removes) {
            ifExists();
        }
        List<String> removed = removes ? parser.inParentheses(this::key) : List.of();
        if (added.isEmpty() && !removes) {
            return null;
        }
        return old -> {
            Map<String, String> changed = new TreeMap<>(old);
            changed.putAll(added);
            removed.forEach(changed::remove);
            return changed;
        };
    }

    /** Takes the path out of some options, and returns it or the one that was given beside them, if either is. */
    @Nullable
    String takePath(Map<String, String> options, @Nullable String given) {
        String key = options.keySet().stream()
                .filter("path"::equalsIgnoreCase)
                .findFirst()
                .orElse("path");
        String option = options.remove(key);
        String path = given != null ? given : option;
        if ((given != null && option != null) || (path != null && path.isEmpty())) {
            throw onePath();
        }
        return path;
    }

    SinterException onePath() {
        return new SinterException(INVALID_OPTIONS, "The files need exactly one path, as in OPTIONS (path '/data').")
                .at(tokens.position());
    }

    /** Reads {@code USING format} or {@code STORED AS format}, or returns null if neither comes next. */
    @Nullable
    String format() {
        if (tokens.accept("using")) {
            return String.join(".", tokens.identifiers(".")).toLowerCase(Locale.ROOT);
        }
        boolean stored = tokens.accept("stored", "as");
        if (stored && (tokens.at("orc") || tokens.at("parquet"))) {
            return tokens.next().key();
        }
        if (stored || tokens.at("row", "format") || tokens.at("stored", "by")) {
            throw tokens.unsupported(
                    "A format of Hive's other than ORC and PARQUET", "Name one as in USING csv OPTIONS (sep ',').");
        }
        return null;
    }

    /** Reads {@code PARTITION (...)} if it comes next. Only {@code INSERT} may leave a column without a value. */
    PartitionSpec partition(boolean mayBeDynamic) {
        if (!tokens.accept("partition")) {
            return PartitionSpec.NONE;
        }
        Set<String> columns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return new PartitionSpec(parser.inParentheses(() -> {
            int position = tokens.position();
            String column = tokens.identifier();
            if (!columns.add(column)) {
                throw duplicate(column, position);
            }
            if (!mayBeDynamic && !tokens.at("=")) {
                throw new SinterException(INVALID_SQL_SYNTAX, "Give the partition column `" + column + "` a value.")
                        .at(position);
            }
            return new PartitionSpec.Entry(
                    column, tokens.accept("=") ? parser.checked(parser.operands.operand()) : null);
        }));
    }

    private static SinterException duplicate(String key, int position) {
        return new SinterException(DUPLICATE_KEY, key + " is given twice. Remove one.").at(position);
    }
}
