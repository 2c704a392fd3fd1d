package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.CREATE_PERMANENT_VIEW_WITHOUT_ALIAS;
import static dev.sinter.ErrorCondition.CREATE_VIEW_COLUMN_ARITY_MISMATCH;
import static dev.sinter.ErrorCondition.EXPECT_PERMANENT_VIEW_NOT_TEMP;
import static dev.sinter.ErrorCondition.EXPECT_VIEW_NOT_TABLE;
import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;
import static dev.sinter.ErrorCondition.RECURSIVE_VIEW;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;
import static dev.sinter.ErrorCondition.WRONG_COMMAND_FOR_OBJECT_TYPE;

import dev.sinter.ErrorCondition;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.analyze.DefaultCollation;
import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.catalog.LazyTable;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.memory.MemoryTable;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.TableDefinition;
import dev.sinter.engine.statement.ViewDefinition;
import dev.sinter.engine.statement.ViewStatement;
import dev.sinter.engine.statement.Written;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Creates, changes, caches and drops views. */
record ViewCommands(CommandContext context) {
    Command compile(ViewStatement statement) {
        SessionCatalog catalog = context.catalog();
        if (statement instanceof ViewStatement.Create create) {
            return Command.doing(Query.Kind.CREATE, create(create));
        } else if (statement instanceof ViewStatement.CreateOverFiles create) {
            return Command.doing(Query.Kind.CREATE, overFiles(create));
        } else if (statement instanceof ViewStatement.Redefine redefine) {
            Relation old = view(redefine.name(), EXPECT_VIEW_NOT_TABLE);
            ViewDefinition notes = old instanceof Relation.View view ? view.definition() : null;
            Relation view = define(
                    old.name(),
                    List.of(),
                    redefine.query(),
                    notes == null ? null : notes.comment(),
                    notes == null ? Map.of() : notes.properties(),
                    notes == null ? DataType.STRING : notes.origin().stringType());
            return Command.doing(run -> catalog.put(view, true));
        } else if (statement instanceof ViewStatement.Rename rename) {
            return rename(view(rename.name(), EXPECT_VIEW_NOT_TABLE), rename.newName());
        } else if (statement instanceof ViewStatement.SetProperties set) {
            if (!(view(set.name(), EXPECT_VIEW_NOT_TABLE) instanceof Relation.View view)
                    || view.name().isTemporary()) {
                throw new SinterException(
                        EXPECT_PERMANENT_VIEW_NOT_TEMP, "A temporary view has no properties. Create it without TEMP.");
            }
            ViewDefinition changed = view.definition()
                    .withProperties(set.change().apply(view.definition().properties()));
            return Command.doing(run -> catalog.put(new Relation.View(view.name(), changed, view.cached()), true));
        } else if (statement instanceof ViewStatement.Drop drop) {
            if (drop.ifExists() && catalog.find(drop.name(), context.settings()) == null) {
                return Command.doing(Command.NOTHING);
            }
            Relation view = view(drop.name(), WRONG_COMMAND_FOR_OBJECT_TYPE);
            return Command.doing(run -> catalog.drop(view));
        } else if (statement instanceof ViewStatement.Cache cache) {
            return Command.doing(cache(cache));
        }
        ViewStatement.Uncache uncache = (ViewStatement.Uncache) statement;
        List<String> name = uncache.name();
        Relation relation = name == null
                ? null
                : uncache.ifExists() ? catalog.find(name, context.settings()) : catalog.get(name, context.settings());
        return Command.doing(run -> catalog.uncache(
                view -> name == null || (relation != null && view.name().equals(relation.name()))));
    }

    private Relation view(List<String> name, ErrorCondition otherwise) {
        return notTable(context.catalog().get(name, context.settings()), otherwise);
    }

    private static Relation notTable(Relation relation, ErrorCondition condition) {
        if (relation instanceof Relation.Stored) {
            throw new SinterException(
                    condition, "`" + relation.name() + "` is a table, and no view. Write TABLE in place of VIEW.");
        }
        return relation;
    }

    private ObjectName nameOf(List<String> parts, ViewStatement.Scope scope) {
        return switch (scope) {
            case TEMPORARY -> Checks.temporaryName(parts);
            case GLOBAL ->
                new ObjectName(ObjectName.GLOBAL, Checks.temporaryName(parts).name());
            case PERMANENT -> new Checks(context).newName(parts);
        };
    }

    private Command.Effect create(ViewStatement.Create create) {
        ObjectName name = nameOf(create.name(), create.scope());
        return adding(
                define(
                        name,
                        create.columns(),
                        create.query(),
                        create.comment(),
                        create.properties(),
                        create.stringType()),
                create.existing());
    }

    private Command.Effect adding(Relation view, Existing existing) {
        return run -> {
            Relation old = context.catalog().find(view.name(), context.settings());
            if (old != null && existing == Existing.REPLACE) {
                notTable(old, EXPECT_VIEW_NOT_TABLE);
            }
            boolean added =
                    !(old instanceof Relation.Stored) && context.catalog().put(view, existing == Existing.REPLACE);
            if (!added && existing == Existing.FAIL) {
                throw Checks.taken(view.name());
            }
        };
    }

    private Relation.View define(
            ObjectName name,
            List<ColumnDefinition> listed,
            Written<PlanNode> query,
            @Nullable String comment,
            Map<String, String> properties,
            DataType stringType) {
        CommandContext.Resolved<With> resolved =
                context.resolve(analyzer -> DefaultCollation.analyze(analyzer, query.node(), stringType));
        resolved.checkUsableBy(name);
        if (resolved.relations().contains(name)
                && context.catalog().find(name, context.settings()) instanceof Relation.View) {
            throw new SinterException(
                    RECURSIVE_VIEW, "`" + name + "` would read itself. Give the new view another name.");
        }
        List<Column> given = resolved.result().columns();
        if (!name.isTemporary()) {
            requireAliases(query.node(), given);
        }
        if (!listed.isEmpty() && listed.size() != given.size()) {
            throw new SinterException(
                    CREATE_VIEW_COLUMN_ARITY_MISMATCH,
                    "There are " + listed.size() + " names for " + given.size() + " columns. Give one for each.");
        }
        List<ColumnDefinition> columns = new ArrayList<>();
        for (Column column : given) {
            ColumnDefinition named = listed.isEmpty() ? null : listed.get(columns.size());
            columns.add(new ColumnDefinition(
                    named == null ? column.name() : named.name(),
                    column.type(),
                    named == null ? null : named.comment(),
                    null));
        }
        new Checks(context).columns(columns);
        List<String> sourceNames = given.stream().map(Column::name).toList();
        return new Relation.View(
                name,
                new ViewDefinition(
                        columns,
                        sourceNames,
                        query,
                        comment,
                        properties,
                        context.origin(resolved).withStringType(stringType)),
                null);
    }

    /** Spark stores no view with a name that it has made up from an expression. */
    private static void requireAliases(PlanNode query, List<Column> columns) {
        if (query instanceof PlanNode.With with) {
            requireAliases(with.body(), columns);
        } else if (query instanceof PlanNode.Sort sort) {
            requireAliases(sort.input(), columns);
        } else if (query instanceof PlanNode.Limit limit) {
            requireAliases(limit.input(), columns);
        } else if (query instanceof PlanNode.Select select && select.items().size() == columns.size()) {
            for (int i = 0; i < columns.size(); i++) {
                ExpressionNode item = select.items().get(i);
                boolean computed = item instanceof ExpressionNode.Binary
                        || item instanceof ExpressionNode.Call
                        || item instanceof ExpressionNode.Case;
                if (computed && columns.get(i).name().matches("(?s).*[( ].*")) {
                    throw new SinterException(
                                    CREATE_PERMANENT_VIEW_WITHOUT_ALIAS,
                                    "A view that is not temporary needs a name for "
                                            + columns.get(i).name() + ". Give it one with AS.")
                            .at(item.position());
                }
            }
        }
    }

    private Command.Effect overFiles(ViewStatement.CreateOverFiles create) {
        TableDefinition files = create.files();
        new Checks(context).columns(files.columns());
        if (Types.contains(files.schema(), type -> type instanceof CharType)) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "A view cannot declare CHAR(n), as its values would not be padded. Use CREATE TABLE, or STRING.");
        }

        Formats formats = context.catalog().formats();
        String path = Objects.requireNonNull(files.location());
        TableSource plain =
                new TableSource(context.catalog().guards().storageFor(path), path).withOptions(files.options());
        TableSource source =
                files.columns().isEmpty() ? plain : plain.withSchema((StructType) Types.unbounded(files.schema()));
        Format format = formats.named(Objects.requireNonNull(files.format()));
        ObjectName name = nameOf(create.name(), create.scope());
        return run -> {
            LazyTable table = new LazyTable(settings -> formats.open(format, source, settings));
            // A wrong path is reported now, and not by the first query.
            run.cancellation()
                    .interrupting(() -> table.under(context.settings()).schema());
            adding(new Relation.Registered(name, table, new Object()), create.existing())
                    .take(run);
        };
    }

    private Command rename(Relation old, List<String> parts) {
        ObjectName name = TableCommands.newName(context, old.name(), parts);
        Relation renamed = old instanceof Relation.View view
                ? new Relation.View(name, view.definition(), view.cached())
                : new Relation.Registered(name, ((Relation.Registered) old).table(), new Object());
        return Command.doing(run -> {
            adding(renamed, Existing.FAIL).take(run);
            context.catalog().drop(old);
        });
    }

    /** Rows are kept only where that changes answers: if another run of the view would give others. */
    private Command.Effect cache(ViewStatement.Cache cache) {
        Written<PlanNode> query = cache.query();
        Relation relation = query == null
                ? context.catalog().get(cache.name(), context.settings())
                : define(Checks.temporaryName(cache.name()), List.of(), query, null, Map.of(), DataType.STRING);
        Existing existing = query == null ? Existing.REPLACE : Existing.FAIL;
        if (!(relation instanceof Relation.View view) || view.cached() != null) {
            return Command.NOTHING;
        }
        PlanNode plan = query == null ? new PlanNode.Table(cache.name(), Node.NOWHERE) : query.node();
        if (Plans.isRepeatable(
                context.resolve(analyzer -> analyzer.analyzeQuery(plan)).result())) {
            return query == null ? Command.NOTHING : adding(view, existing);
        }
        PreparedQuery rows = context.prepare(analyzer -> analyzer.analyzeQuery(plan));
        return run -> {
            Set<ObjectName> sources = new HashSet<>(rows.relations());
            sources.remove(view.name());
            adding(
                            new Relation.View(
                                    view.name(), view.definition(), new Relation.Cached(kept(rows, run), sources)),
                            existing)
                    .take(run);
        };
    }

    private static Table kept(PreparedQuery query, Run run) {
        List<Row> rows = new ArrayList<>();
        long[] room = {run.pool().pinnableBytes()};
        query.forEachRow(run, row -> rows.add(row) && (room[0] -= 2L * row.sizeInBytes()) >= 0);
        if (room[0] < 0) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED,
                    "These rows differ from run to run, and are too many to keep in memory. Write them to a table.");
        }
        return new MemoryTable(query.schema(), rows, new InputRules(run.memory(), List.of()));
    }
}
