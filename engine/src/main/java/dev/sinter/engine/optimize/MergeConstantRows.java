package dev.sinter.engine.optimize;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;

/** Turns a run of branches like {@code SELECT 1 UNION ALL SELECT 2} into one that reads data, so that it needs one class. */
final class MergeConstantRows {
    private final Folder folder;

    MergeConstantRows(Folder folder) {
        this.folder = folder;
    }

    Relation apply(Relation relation) {
        Relation result = relation.mapInputs(this::apply);
        if (!(result instanceof Union union)) {
            return result;
        }
        List<Relation> inputs = union.inputs();
        List<Relation> merged = new ArrayList<>();
        int start = 0;
        while (start < inputs.size()) {
            int end = start;
            while (end < inputs.size() && isConstantRow(inputs.get(end))) {
                end++;
            }
            merged.add(end - start > 1 ? merge(inputs.subList(start, end), union.columns()) : inputs.get(start));
            start = Math.max(end, start + 1);
        }
        return union.withInputs(merged);
    }

    private static boolean isConstantRow(Relation branch) {
        return branch instanceof Project project
                && project.input() instanceof Range range
                && range.count() == 1
                && project.definitions().stream().allMatch(definition -> definition.term() instanceof Literal);
    }

    private Relation merge(List<Relation> branches, List<Column> columns) {
        List<String> names = columns.stream().map(Column::name).toList();
        Term rows = MakeArray.of(branches.stream()
                .map(branch -> MakeStruct.of(names, Definition.terms(((Project) branch).definitions())))
                .toList());
        List<Column> generated = columns.stream().map(Column::copy).toList();
        return Project.rows(
                new Generate(Range.oneRow(), new Generator("values", false, false, true), folder.fold(rows), generated),
                generated.stream()
                        .map(column -> Definition.of(column.name(), column))
                        .toList());
    }
}
