package dev.sinter.engine.parse;

import dev.sinter.engine.statement.Insertion;
import dev.sinter.engine.statement.PartitionSpec;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Reads a query or an {@code INSERT}, either of which may start with {@code WITH} or with {@code FROM}. */
final class InsertParser {
    private final Parser parser;
    private final Tokens tokens;
    private final ClauseParser clauses;
    private UnaryOperator<PlanNode> withTables = UnaryOperator.identity();

    InsertParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
        this.clauses = parser.clauses;
    }

    StatementNode queryOrInsert() {
        int position = tokens.position();
        if (tokens.accept("with")) {
            List<PlanNode.CommonTable> tables = parser.queries.commonTables();
            withTables = body -> new PlanNode.With(tables, body, position);
        }
        if (tokens.at("insert")) {
            return new StatementNode.Insert(List.of(insertion(parser.queries::query)));
        }
        if (!tokens.accept("from")) {
            return new StatementNode.Query(whole(parser.queries.restOfQuery(parser.queries.term())));
        }
        PlanNode input = parser.relations.from();
        Supplier<PlanNode> select = () -> parser.queries.restOfQuery(parser.queries.selectFrom(input));
        List<Insertion> insertions = new ArrayList<>();
        while (tokens.at("insert")) {
            insertions.add(insertion(select));
        }
        return insertions.isEmpty()
                ? new StatementNode.Query(whole(select.get()))
                : new StatementNode.Insert(insertions);
    }

    private PlanNode whole(PlanNode body) {
        return parser.checked(withTables.apply(body));
    }

    private Insertion insertion(Supplier<PlanNode> query) {
        tokens.next();
        boolean overwrites = tokens.accept("overwrite");
        if (!overwrites) {
            tokens.expect("into");
        } else if (tokens.accept("local", "directory") || tokens.accept("directory")) {
            return directory(query);
        }
        tokens.accept("table");
        List<String> table = clauses.name();
        PartitionSpec partition = clauses.partition(true);
        boolean ifAbsent = overwrites && !partition.entries().isEmpty() && clauses.ifAbsent();
        boolean byName = tokens.accept("by", "name");
        boolean listsColumns = !byName
                && tokens.at("(")
                && tokens.second().isIdentifier()
                && (Keywords.endsItem(tokens.after(tokens.second()))
                        || tokens.second().is("identifier"));
        List<String> columns = listsColumns ? tokens.identifiersInParentheses() : List.of();
        if (tokens.at("replace")) {
            throw tokens.unsupported(
                    "INSERT with REPLACE", "It needs a table format. Use INSERT OVERWRITE with a PARTITION.");
        }
        return new Insertion.IntoTable(table, overwrites, partition, ifAbsent, columns, byName, whole(query.get()));
    }

    private Insertion directory(Supplier<PlanNode> query) {
        String given = tokens.at(Token.Kind.STRING) ? tokens.string() : null;
        String format = clauses.format();
        if (format == null) {
            throw tokens.unsupported("A directory in Hive's text format", "Name a format, as in USING orc.");
        }
        Map<String, String> options = tokens.accept("options") ? clauses.properties() : new TreeMap<>();
        String path = clauses.takePath(options, given);
        if (path == null) {
            throw clauses.onePath();
        }
        return new Insertion.IntoDirectory(format, path, options, whole(query.get()));
    }
}
