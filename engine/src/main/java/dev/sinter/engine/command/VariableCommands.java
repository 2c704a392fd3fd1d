package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.ASSIGNMENT_ARITY_MISMATCH;
import static dev.sinter.ErrorCondition.DUPLICATE_ASSIGNMENTS;
import static dev.sinter.ErrorCondition.INVALID_DEFAULT_VALUE;
import static dev.sinter.ErrorCondition.ROW_SUBQUERY_TOO_MANY_ROWS;
import static dev.sinter.ErrorCondition.UNRESOLVED_VARIABLE;
import static dev.sinter.ErrorCondition.VARIABLE_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.VARIABLE_NOT_FOUND;

import dev.sinter.ErrorCondition;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Defaults;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Variable;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.statement.Existing;
import dev.sinter.engine.statement.VariableStatement;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Declares, assigns and drops session variables. */
record VariableCommands(CommandContext context) {
    Command compile(VariableStatement statement) {
        if (statement instanceof VariableStatement.Declare declare) {
            return Command.doing(Query.Kind.CREATE, declare(declare));
        }
        if (statement instanceof VariableStatement.Assign assign) {
            return Command.doing(assign(assign));
        }
        VariableStatement.Drop drop = (VariableStatement.Drop) statement;
        if (!drop.ifExists()) {
            find(drop.name(), VARIABLE_NOT_FOUND);
        }
        return Command.doing(run -> context.catalog().dropVariable(Checks.temporaryName(drop.name())));
    }

    private Variable find(List<String> name, ErrorCondition condition) {
        Variable variable = context.catalog().variable(name);
        if (variable == null) {
            throw new SinterException(
                    condition, "There is no variable `" + String.join(".", name) + "`. DECLARE it first.");
        }
        return variable;
    }

    private Command.Effect declare(VariableStatement.Declare declare) {
        ExpressionNode byDefault = Objects.requireNonNullElseGet(declare.byDefault(), () -> Constants.of(null));
        if (Children.anyBeneath(byDefault, PlanNode.class::isInstance)) {
            throw new SinterException(INVALID_DEFAULT_VALUE, "A default cannot have a subquery. Use SET VAR.")
                    .at(byDefault.position());
        }
        PlanNode query =
                new PlanNode.Select(false, List.of(byDefault), new PlanNode.OneRow(Node.NOWHERE), Node.NOWHERE);
        DataType type = declare.type();
        PreparedQuery value =
                type == null ? context.prepare(analyzer -> analyzer.analyzeQuery(query)) : cast(query, List.of(type));
        List<ObjectName> names =
                declare.names().stream().map(Checks::temporaryName).toList();
        return run -> {
            for (ObjectName name : names) {
                if (declare.existing() == Existing.FAIL && context.catalog().variable(name.parts()) != null) {
                    throw new SinterException(
                            VARIABLE_ALREADY_EXISTS, "There is a variable `" + name + "`. Write DECLARE OR REPLACE.");
                }
            }
            Term initial = valuesOf(value, run).get(0);
            names.forEach(name -> context.catalog().setVariable(name, initial, byDefault));
        };
    }

    private Command.Effect assign(VariableStatement.Assign assign) {
        List<Variable> variables = assign.names().stream()
                .map(name -> find(name, UNRESOLVED_VARIABLE))
                .toList();
        new Checks(context)
                .requireDistinct(
                        variables.stream()
                                .map(variable -> variable.name().name())
                                .toList(),
                        DUPLICATE_ASSIGNMENTS);
        PlanNode query = assign.values() instanceof PlanNode.Select select
                        && select.items().size() == variables.size()
                ? select.withItems(Defaults.fill(
                        select.items(), index -> variables.get(index).byDefault()))
                : assign.values();
        PreparedQuery row = cast(
                query,
                variables.stream().map(variable -> variable.value().type()).toList());
        return run -> {
            Iterator<Term> values = valuesOf(row, run).iterator();
            variables.forEach(
                    variable -> context.catalog().setVariable(variable.name(), values.next(), variable.byDefault()));
        };
    }

    private PreparedQuery cast(PlanNode query, List<DataType> types) {
        return context.prepare(analyzer -> analyzer.analyzeQuery(query, row -> {
            if (row.definitions().size() != types.size()) {
                throw new SinterException(
                        ASSIGNMENT_ARITY_MISMATCH,
                        "There are " + row.definitions().size() + " values for " + types.size()
                                + " variables. Give one for each.");
            }
            List<Definition> values = new ArrayList<>();
            for (Definition value : row.definitions()) {
                values.add(Definition.of(
                        "value",
                        analyzer.binder()
                                .cast(value.term(), types.get(values.size()), CastMode.ANSI, query.position())));
            }
            return new Project(row.input(), values);
        }));
    }

    /** Returns the values of a query's one row, or nulls if it has none. */
    private List<Term> valuesOf(PreparedQuery query, Run run) {
        List<Row> rows = new ArrayList<>();
        query.forEachRow(run, row -> rows.add(row) && rows.size() < 2);
        if (rows.size() > 1) {
            throw new SinterException(
                    ROW_SUBQUERY_TOO_MANY_ROWS, "The query gives several rows. Aggregate them, or add LIMIT 1.");
        }
        Literal row = new Literal(
                query.schema(), rows.isEmpty() ? null : Slice.of(rows.get(0).toBytes()));
        ConstantFolder folder = new ConstantFolder(run.memory(), run.cancellation());
        return IntStream.range(0, query.schema().size())
                .<Term>mapToObj(field -> folder.fold(GetField.of(row, field)))
                .toList();
    }
}
