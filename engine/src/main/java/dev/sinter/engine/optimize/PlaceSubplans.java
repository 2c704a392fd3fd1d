package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.CommonRows;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Drops the subplans that nothing uses, and puts common tables in the place of their uses where that is right and
 * cheap. They then stream, and filters and pruning reach into them; the others are computed once and kept.
 */
public final class PlaceSubplans {
    private final Map<Subplan, Integer> uses = new HashMap<>();
    private final Map<Subplan, Project> inlined = new HashMap<>();

    private PlaceSubplans() {}

    static Relation dropUnused(Relation plan) {
        return plan instanceof With with ? With.of(with.body(), new PlaceSubplans().used(with)) : plan;
    }

    public static Relation inline(Relation plan) {
        return plan instanceof With with ? new PlaceSubplans().inlineTables(with) : plan;
    }

    private List<With.Entry> used(With with) {
        countUses(with.body());
        List<With.Entry> used = new ArrayList<>();
        for (With.Entry entry : with.entries()) {
            if (uses.containsKey(entry.subplan())) {
                used.add(entry);
                countUses(entry.plan());
            }
        }
        return used;
    }

    private void countUses(Relation relation) {
        if (relation instanceof CommonRows rows) {
            uses.merge(rows.table(), 1, Integer::sum);
        }
        relation.forEachTerm(this::countUses);
        relation.inputs().forEach(this::countUses);
    }

    private void countUses(Term term) {
        if (term instanceof Call call && call.operation() instanceof Subplan.Reader reader) {
            uses.merge(reader.subplan(), 1, Integer::sum);
        }
        term.children().forEach(this::countUses);
    }

    private Relation inlineTables(With with) {
        List<With.Entry> used = used(with);
        Deque<With.Entry> kept = new ArrayDeque<>();
        for (int i = used.size() - 1; i >= 0; i--) {
            Subplan subplan = used.get(i).subplan();
            Relation plan = replaceUses(used.get(i).plan());
            if (subplan instanceof Subplan.AllRows && (isUsedOnce(subplan) || PlanCopier.canRepeat(plan))) {
                inlined.put(subplan, (Project) plan);
            } else {
                kept.push(new With.Entry(subplan, plan));
            }
        }
        return With.of(replaceUses(with.body()), List.copyOf(kept));
    }

    private boolean isUsedOnce(Subplan subplan) {
        return uses.getOrDefault(subplan, 0) == 1;
    }

    private Relation replaceUses(Relation relation) {
        if (!(relation instanceof CommonRows rows)) {
            return relation.mapInputs(this::replaceUses);
        }
        Project table = inlined.get(rows.table());
        if (table == null) {
            return rows;
        }
        Project own = isUsedOnce(rows.table()) ? table : (Project) PlanCopier.copy(table);
        return Project.extend(
                own.input(),
                IntStream.range(0, rows.columns().size())
                        .mapToObj(i -> new Definition(
                                rows.columns().get(i), own.definitions().get(i).term(), Need.ALL))
                        .toList());
    }
}
