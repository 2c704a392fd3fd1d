package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.CYCLIC_FUNCTION_REFERENCE;
import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.DUPLICATE_ROUTINE_PARAMETER_NAMES;
import static dev.sinter.ErrorCondition.ROUTINE_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.ROUTINE_NOT_FOUND;
import static dev.sinter.ErrorCondition.USER_DEFINED_FUNCTIONS;

import dev.sinter.Query;
import dev.sinter.SinterException;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.SessionCatalog;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.RoutineDefinition;
import dev.sinter.engine.statement.RoutineStatement;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;

/** Creates and drops functions in SQL. */
record RoutineCommands(CommandContext context) {
    Command compile(RoutineStatement statement) {
        SessionCatalog catalog = context.catalog();
        if (statement instanceof RoutineStatement.Drop drop) {
            ObjectName name = drop.temporary()
                    ? Checks.temporaryName(drop.name())
                    : ObjectName.of(drop.name(), context.settings());
            if (!drop.ifExists() && !catalog.routines().containsKey(name)) {
                throw new SinterException(
                        ROUTINE_NOT_FOUND, "No function `" + name + "` was created. See SHOW USER FUNCTIONS.");
            }
            return Command.doing(run -> catalog.setRoutine(name, null));
        }
        RoutineStatement.Create create = (RoutineStatement.Create) statement;
        ObjectName name =
                create.temporary() ? Checks.temporaryName(create.name()) : new Checks(context).newName(create.name());
        RoutineDefinition definition = define(name, create);
        return Command.doing(Query.Kind.CREATE, run -> {
            if (create.existing() == Existing.REPLACE || !catalog.routines().containsKey(name)) {
                catalog.setRoutine(name, definition);
            } else if (create.existing() == Existing.FAIL) {
                throw new SinterException(
                        ROUTINE_ALREADY_EXISTS, "There is a function `" + name + "`. Write CREATE OR REPLACE.");
            }
        });
    }

    private RoutineDefinition define(ObjectName name, RoutineStatement.Create create) {
        checkParameters(create.parameters());
        PlanNode probe = probe(name.name(), create);
        boolean givesTable = create.body().node() instanceof PlanNode;
        CommandContext.Resolved<With> resolved = context.resolve(
                analyzer -> givesTable ? analyzer.analyzeTableFunction(probe) : analyzer.analyzeQuery(probe));
        resolved.checkUsableBy(name);
        if (resolved.routines().contains(name)) {
            throw new SinterException(
                    CYCLIC_FUNCTION_REFERENCE, "`" + name + "` would call itself. Use a recursive WITH.");
        }
        StructType columns =
                CharType.asStrings(Column.structOf(resolved.result().columns()));
        DataType given = givesTable ? columns : columns.field(0).type();
        DataType result = create.result() == null ? given : Types.unbounded(create.result());
        if (givesTable && ((StructType) result).size() != columns.size()) {
            throw new SinterException(
                    USER_DEFINED_FUNCTIONS,
                    "The query has " + columns.size() + " columns, and RETURNS lists another number. Make them agree.");
        }
        if (!CastRules.allows(given, result, context.settings().ansi() ? CastMode.ANSI : CastMode.LEGACY)) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "The body is " + given + ", which cannot be cast to " + result + ". Change RETURNS.");
        }
        return new RoutineDefinition(
                name.name(), create.parameters(), result, create.body(), create.comment(), context.origin(resolved));
    }

    private void checkParameters(List<ColumnDefinition> parameters) {
        new Checks(context)
                .requireDistinct(
                        parameters.stream().map(ColumnDefinition::name).toList(), DUPLICATE_ROUTINE_PARAMETER_NAMES);
        boolean optional = false;
        for (ColumnDefinition parameter : parameters) {
            if (optional && parameter.byDefault() == null) {
                throw new SinterException(
                        USER_DEFINED_FUNCTIONS,
                        "`" + parameter.name() + "` follows a parameter with a DEFAULT. Give it one too.");
            }
            optional = parameter.byDefault() != null;
        }
    }

    /** Returns a query that gives what the body does, for a row of the parameters' defaults. */
    private PlanNode probe(String name, RoutineStatement.Create create) {
        int position = create.body().node().position();
        List<ExpressionNode> values = create.parameters().stream()
                .<ExpressionNode>map(parameter -> new ExpressionNode.Alias(
                        new ExpressionNode.Cast(
                                parameter.defaultOrNull(), Types.unbounded(parameter.type()), false, position),
                        List.of(parameter.name()),
                        position))
                .toList();
        PlanNode row = new PlanNode.Aliased(
                new PlanNode.Select(false, values, new PlanNode.OneRow(position), position), name, List.of(), position);
        if (create.body().node() instanceof PlanNode query) {
            String alias = name + " body";
            PlanNode body = new PlanNode.Aliased(query, alias, List.of(), position);
            PlanNode both =
                    new PlanNode.Join(PlanNode.JoinKind.INNER, row, body, false, true, null, List.of(), position);
            return new PlanNode.Select(
                    false, List.of(new ExpressionNode.Star(List.of(alias), List.of(), position)), both, position);
        }
        PlanNode select = new PlanNode.Select(
                false, List.of((ExpressionNode) create.body().node()), row, position);
        if (Plans.anyOperator(
                context.resolve(analyzer -> analyzer.analyzeQuery(select))
                        .result()
                        .body(),
                RoutineCommands::needsRows)) {
            throw new SinterException(
                            USER_DEFINED_FUNCTIONS,
                            "A function's body cannot aggregate, window or generate rows. Use a subquery.")
                    .at(position);
        }
        return select;
    }

    private static boolean needsRows(LogicalPlan operator) {
        return operator instanceof Aggregate || operator instanceof Window || operator instanceof Generate;
    }
}
