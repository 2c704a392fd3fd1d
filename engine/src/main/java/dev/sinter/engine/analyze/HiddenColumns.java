package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.MULTI_SOURCES_UNSUPPORTED_FOR_EXPRESSION;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.spi.format.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names a table's columns, with those that {@code *} leaves out, such as {@code _metadata}. */
final class HiddenColumns {
    static final String INPUT_FILE_NAME = "input_file_name";

    private HiddenColumns() {}

    /** Returns whether a query may refer to one. The scans of other queries do without them. */
    static boolean areMentionedIn(Node query) {
        return Children.anyBeneath(
                query,
                node -> (node instanceof ExpressionNode.Call call && call.name().equals(INPUT_FILE_NAME))
                        || (node instanceof ExpressionNode.Name name && mentions(name.parts()))
                        || (node instanceof ExpressionNode.Star star && mentions(star.qualifier())));
    }

    private static boolean mentions(List<String> parts) {
        for (String part : parts) {
            if (part.equalsIgnoreCase(Table.METADATA)) {
                return true;
            }
        }
        return false;
    }

    static Analyzed name(Catalog.Source source) {
        List<Column> columns = source.scan().columns();
        Qualifier qualifier = source.name().isEmpty() ? null : new Qualifier(source.name());
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Column column : columns) {
            boolean hidden = entries.size() >= columns.size() - source.hiddenColumns();
            entries.add(new Namespace.Entry(
                    qualifier, column.name(), column, hidden ? Namespace.Reach.METADATA : Namespace.Reach.NAME));
        }
        return new Analyzed(source.scan(), new Namespace(entries));
    }

    /** Returns the column that {@code input_file_name()} reads, or null if no table of files is at hand. */
    static @Nullable Term inputFileName(Namespace names) {
        List<Namespace.Entry> found = names.metadata().stream()
                .filter(entry -> entry.name().equals(Table.INPUT_FILE_NAME))
                .toList();
        if (found.size() > 1) {
            throw new SinterException(
                    MULTI_SOURCES_UNSUPPORTED_FOR_EXPRESSION,
                    "input_file_name() could mean any of several tables. Use table._metadata.file_path.");
        }
        return found.isEmpty() ? null : found.get(0).column();
    }
}
