package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OneRow;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns a run of constant branches into one that reads data, so that it needs one class.
 *
 * <pre>
 * Union                        Union
 *   Project [1], one row         Project [x]
 *   Project [2], one row           Generate values([1, 2]) AS x
 * </pre>
 */
public final class MergeConstantRows implements Rule {
    private final ConstantFolder folder;

    public MergeConstantRows(ConstantFolder folder) {
        this.folder = folder;
    }

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Union union)) {
            return Optional.empty();
        }
        List<Project> branches = union.branches();
        List<Project> merged = new ArrayList<>();
        int start = 0;
        while (start < branches.size()) {
            int end = start;
            while (end < branches.size() && isConstantRow(branches.get(end))) {
                end++;
            }
            merged.add(end - start > 1 ? merge(branches.subList(start, end), union.defined()) : branches.get(start));
            start = Math.max(end, start + 1);
        }
        return merged.size() == branches.size() ? Optional.empty() : Optional.of(new Union(merged, union.defined()));
    }

    private static boolean isConstantRow(Project branch) {
        return branch.input() instanceof OneRow
                && branch.definitions().stream().allMatch(definition -> definition.term() instanceof Literal);
    }

    private Project merge(List<Project> branches, List<Column> columns) {
        List<String> names = columns.stream().map(Column::name).toList();
        Term rows = MakeArray.of(branches.stream()
                .map(branch -> MakeStruct.of(names, Definition.terms(branch.definitions())))
                .toList());
        List<Column> generated = columns.stream().map(Column::copy).toList();
        return new Project(
                new Generate(new OneRow(), new Generator("values", false, false, true), folder.fold(rows), generated),
                Definition.copiesOf(generated));
    }
}
