package dev.sinter.engine.parse;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.CharType;
import dev.sinter.types.StructType;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the statements that name a format and its options. */
final class FileStatementParser {
    private static final String PATH = "path";

    private final Parser parser;
    private final Tokens tokens;

    FileStatementParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    StatementNode create() {
        int position = tokens.position();
        SinterException other = tokens.unsupported(
                "CREATE of anything but a temporary view of files",
                "Write CREATE TEMP VIEW name USING format OPTIONS (path '...').");
        tokens.next();
        boolean replaces = tokens.accept("or", "replace");
        if (!tokens.accept("temp", "view") && !tokens.accept("temporary", "view")) {
            throw other;
        }
        if (tokens.at("if", "not")) {
            throw other;
        }
        String name = tokens.identifier();
        if (tokens.at(".")) {
            throw new SinterException(
                            "INVALID_TEMP_OBJ_QUALIFIER",
                            "A temporary view's name has one part. Remove `" + name + "`.")
                    .at(position);
        }
        if (tokens.at("as") || tokens.at("comment") || atNamesWithoutTypes()) {
            throw other;
        }
        StructType columns = null;
        if (tokens.accept("(")) {
            int start = tokens.position();
            columns = new TypeParser(tokens, true).columns();
            if (Types.contains(columns, type -> type instanceof CharType)) {
                throw new SinterException(
                                "UNSUPPORTED_FEATURE",
                                "A view cannot declare CHAR(n), as its values would not be padded. Declare STRING, and pad with rpad.")
                        .at(start);
            }
            tokens.expectEndOfList();
        }
        tokens.expect("using");
        return new StatementNode.CreateView(name, replaces, columns, files(null), position);
    }

    private boolean atNamesWithoutTypes() {
        Token afterName = tokens.at("(") ? tokens.after(tokens.second()) : tokens.current();
        return afterName.is(",") || afterName.is(")") || afterName.is("comment");
    }

    StatementNode insert() {
        int position = tokens.position();
        SinterException other = tokens.unsupported(
                "INSERT into anything but a directory", "Write INSERT OVERWRITE DIRECTORY 'path' USING format query.");
        tokens.next();
        if (!tokens.accept("overwrite") || !(tokens.accept("directory") || tokens.accept("local", "directory"))) {
            throw other;
        }
        String path = tokens.at(Token.Kind.STRING) ? tokens.string() : null;
        if (!tokens.accept("using")) {
            throw tokens.unsupported("A directory in Hive's formats", "Name a format, as in USING orc.");
        }
        return new StatementNode.InsertDirectory(files(path), parser.queries.query(), position);
    }

    /** Reads what follows {@code USING}. */
    private StatementNode.Files files(@Nullable String givenPath) {
        int position = tokens.position();
        String format = String.join(".", tokens.identifiers(".")).toLowerCase(Locale.ROOT);
        Map<String, String> options = tokens.accept("options") ? options() : new TreeMap<>();
        String optionPath = options.remove(PATH);
        String path = givenPath != null ? givenPath : optionPath;
        if (path == null || path.isEmpty() || (givenPath != null && optionPath != null)) {
            throw new SinterException(
                            "INVALID_OPTIONS", "The files need exactly one path, as in OPTIONS (path '/data').")
                    .at(position);
        }
        return new StatementNode.Files(format, path, Map.copyOf(options));
    }

    private Map<String, String> options() {
        Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        tokens.expect("(");
        do {
            int position = tokens.position();
            String key = tokens.at(Token.Kind.STRING) ? tokens.string() : String.join(".", tokens.identifiers("."));
            tokens.accept("=");
            if (options.put(key, value()) != null) {
                throw new SinterException("DUPLICATE_KEY", "The option " + key + " is given twice. Remove one.")
                        .at(position);
            }
        } while (tokens.accept(","));
        tokens.expectEndOfList();
        return options;
    }

    private String value() {
        if (tokens.at("true") || tokens.at("false")) {
            return tokens.next().key();
        }
        return tokens.at(Token.Kind.NUMBER) ? tokens.textOf(tokens.next()) : tokens.string();
    }
}
