package dev.sinter.connector.spark.translate;

import dev.sinter.connector.spark.bridge.BroadcastLimits;
import dev.sinter.connector.spark.bridge.Scala;
import dev.sinter.connector.spark.translate.expression.Expressions;
import dev.sinter.connector.spark.translate.expression.Scalars;
import dev.sinter.connector.spark.translate.expression.Translation;
import dev.sinter.connector.spark.translate.expression.Untranslatable;
import dev.sinter.spi.fragment.Relation;
import dev.sinter.spi.fragment.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.optimizer.BuildLeft$;
import org.apache.spark.sql.catalyst.optimizer.BuildSide;
import org.apache.spark.sql.catalyst.plans.ExistenceJoin;
import org.apache.spark.sql.catalyst.plans.InnerLike;
import org.apache.spark.sql.catalyst.plans.JoinType;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.joins.BaseJoinExec;
import org.apache.spark.sql.execution.joins.BroadcastHashJoinExec;
import org.apache.spark.sql.execution.joins.BroadcastNestedLoopJoinExec;
import org.apache.spark.sql.execution.joins.ShuffledHashJoinExec;
import org.apache.spark.sql.execution.joins.SortMergeJoinExec;

/** Translates joins. Each becomes a hash join, which for a sort-merge join spares the sorts of both sides. */
final class Joins {
    private Joins() {}

    static Step translate(BaseJoinExec join, boolean ordered, Translation translation) {
        SparkPlan plan = (SparkPlan) join;
        Relation.Join.Kind kind = kindOf(join.joinType());
        if (join instanceof SortMergeJoinExec) {
            SparkPlan left = Operators.unsorted(plan, 0);
            SparkPlan right = Operators.unsorted(plan, 1);
            boolean buildsLeft = kind != Relation.Join.Kind.MARK && Sizes.bytesOf(left) < Sizes.bytesOf(right);
            return step(
                    join,
                    List.of(new Step.Partitioned(left, false), new Step.Partitioned(right, false)),
                    buildsLeft,
                    translation);
        }
        if (join instanceof ShuffledHashJoinExec hashed) {
            List<Step.Input> sides =
                    List.of(new Step.Partitioned(hashed.left(), false), new Step.Partitioned(hashed.right(), false));
            return step(join, sides, hashed.buildSide() instanceof BuildLeft$, translation);
        }
        BuildSide side;
        if (join instanceof BroadcastHashJoinExec hashed) {
            Untranslatable.refuseIf(hashed.isNullAwareAntiJoin(), "a null-aware anti join");
            side = hashed.buildSide();
        } else if (join instanceof BroadcastNestedLoopJoinExec loop) {
            side = loop.buildSide();
        } else {
            throw new Untranslatable(Untranslatable.UNLISTED_OPERATOR);
        }
        return broadcast(join, side instanceof BuildLeft$, ordered, translation);
    }

    private static Step broadcast(BaseJoinExec join, boolean buildsLeft, boolean ordered, Translation translation) {
        Relation.Join.Kind kind = kindOf(join.joinType());
        // No one task knows whether a broadcast row has a partner.
        boolean preservesBuildSide = buildsLeft
                ? kind != Relation.Join.Kind.INNER && kind != Relation.Join.Kind.RIGHT
                : kind == Relation.Join.Kind.RIGHT || kind == Relation.Join.Kind.FULL;
        Untranslatable.refuseIf(preservesBuildSide, "a join that keeps the rows of its broadcast side");
        Step.Input build = new Step.Broadcasted(((SparkPlan) join).children().apply(buildsLeft ? 0 : 1));
        Step.Input probe = new Step.Partitioned(((SparkPlan) join).children().apply(buildsLeft ? 1 : 0), ordered);
        Untranslatable.refuseIf(
                Sizes.rowsOf(build.plan())
                        .map(rows -> rows > BroadcastLimits.MAX_ROWS)
                        .orElseGet(() -> Sizes.bytesOf(build.plan()) > BroadcastLimits.MAX_BYTES),
                "a broadcast side that may be too large to index in each task");
        return step(join, buildsLeft ? List.of(build, probe) : List.of(probe, build), buildsLeft, translation);
    }

    private static Step step(BaseJoinExec join, List<Step.Input> sides, boolean buildsLeft, Translation translation) {
        List<Attribute> left = Scala.list(sides.get(0).plan().output());
        List<Attribute> right = Scala.list(sides.get(1).plan().output());
        Expressions both =
                translation.over(Stream.concat(left.stream(), right.stream()).toList());
        // The sides of a self-join may have columns of one id, so each key is looked up on its own side.
        List<Scalar> leftKeys = translation.over(left).of(join.leftKeys());
        List<Scalar> rightKeys = translation.over(right, left.size()).of(join.rightKeys());
        List<Scalar> conjuncts = new ArrayList<>();
        for (int i = 0; i < leftKeys.size(); i++) {
            conjuncts.add(Scalars.test("=", leftKeys.get(i), rightKeys.get(i)));
        }
        conjuncts.addAll(both.of(Scala.list(join.condition())));
        Relation.Join.Kind kind = kindOf(join.joinType());
        return new Step(sides, inputs -> new Relation.Join(kind, inputs.get(0), inputs.get(1), conjuncts, buildsLeft));
    }

    private static Relation.Join.Kind kindOf(JoinType type) {
        if (type instanceof InnerLike) {
            return Relation.Join.Kind.INNER;
        } else if (type instanceof ExistenceJoin) {
            return Relation.Join.Kind.MARK;
        }
        return switch (type.sql()) {
            case "LEFT OUTER" -> Relation.Join.Kind.LEFT;
            case "RIGHT OUTER" -> Relation.Join.Kind.RIGHT;
            case "FULL OUTER" -> Relation.Join.Kind.FULL;
            case "LEFT SEMI" -> Relation.Join.Kind.SEMI;
            case "LEFT ANTI" -> Relation.Join.Kind.ANTI;
            default -> throw new Untranslatable("a join of the kind " + type);
        };
    }
}
