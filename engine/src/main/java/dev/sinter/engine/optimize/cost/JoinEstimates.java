package dev.sinter.engine.optimize.cost;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Estimates joins, taking the keys of one side to be among those of the other, as a foreign key's are. */
public final class JoinEstimates {
    private JoinEstimates() {}

    /** Estimates the pairs of rows that have equal keys. */
    public static Estimate pairs(Estimate left, Estimate right, List<JoinSides.Equality> keys) {
        Map<Term, ColumnEstimate> matched = new HashMap<>();
        for (JoinSides.Equality key : keys) {
            ColumnEstimate ofLeft = left.of(key.left());
            ColumnEstimate ofRight = right.of(key.right());
            matched.put(key.left(), ofLeft.atMost(ofRight.distinct()));
            matched.put(key.right(), ofRight.atMost(ofLeft.distinct()));
        }
        return new Estimate(left.rows() * right.rows() / keyValues(left, right, keys), both(left, right), matched);
    }

    /** Estimates the share of the left rows whose keys are among the right's. */
    public static double matchedShare(Estimate left, Estimate right, List<JoinSides.Equality> keys) {
        double offered =
                right.distinct(keys.stream().map(JoinSides.Equality::right).toList());
        return Math.min(1, offered / keyValues(left, right, keys));
    }

    static Estimate of(Join join, Estimate left, Estimate right, List<Term> conjuncts) {
        JoinSides sides = join.sides();
        List<JoinSides.Equality> keys = sides.equalities(conjuncts);
        List<Term> rest = conjuncts.stream()
                .filter(conjunct -> sides.asEquality(conjunct) == null)
                .toList();
        Estimate inner = pairs(left, right, keys).filter(rest);
        if (join.kind() == Join.Kind.INNER) {
            return inner;
        }
        List<JoinSides.Equality> mirrored =
                keys.stream().map(JoinSides.Equality::mirrored).toList();
        double ofLeft = Math.min(inner.rows(), left.rows() * matchedShare(left, right, keys));
        double ofRight = Math.min(inner.rows(), right.rows() * matchedShare(right, left, mirrored));
        double rows = switch (join.kind()) {
            case INNER -> inner.rows();
            case LEFT -> Math.max(inner.rows(), left.rows());
            case RIGHT -> Math.max(inner.rows(), right.rows());
            case FULL -> inner.rows() + left.rows() - ofLeft + right.rows() - ofRight;
            case SEMI -> ofLeft;
            case RIGHT_SEMI -> ofRight;
            case ANTI -> unmatched(left, ofLeft);
            case RIGHT_ANTI -> unmatched(right, ofRight);
            case MARK, SINGLE -> left.rows();
        };
        Estimate paddedLeft = padded(left, join.kind().keepsRight() ? unmatched(right, ofRight) : 0, rows);
        Estimate paddedRight = padded(right, join.kind().keepsLeft() ? unmatched(left, ofLeft) : 0, rows);
        return new Estimate(rows, both(paddedLeft, paddedRight));
    }

    /** Returns one side's estimate with the nulls that stand for it in so many of a join's rows. */
    private static Estimate padded(Estimate side, double alone, double rows) {
        return new Estimate(side.rows(), column -> {
            ColumnEstimate own = side.find(column);
            return own == null ? null : own.withNulls(Math.min(1, alone / rows));
        });
    }

    /** Nobody asks for the rows without a partner where there are sure to be none. */
    private static double unmatched(Estimate side, double matched) {
        return Math.max(side.rows() - matched, side.rows() / 4);
    }

    static Function<Column, @Nullable ColumnEstimate> both(Estimate left, Estimate right) {
        return column -> {
            ColumnEstimate ofRight = right.find(column);
            return ofRight != null ? ofRight : left.find(column);
        };
    }

    /** Returns from how many values the two sides draw their keys, so that one pair in so many is equal. */
    private static double keyValues(Estimate left, Estimate right, List<JoinSides.Equality> keys) {
        Map<List<ColumnEstimate.Origin>, Double> byOrigins = new LinkedHashMap<>();
        for (JoinSides.Equality key : keys) {
            ColumnEstimate ofLeft = left.of(key.left());
            ColumnEstimate ofRight = right.of(key.right());
            double values = Math.max(
                    Math.min(ofLeft.domain(), ofRight.domain()),
                    Math.max(distinctBeside(ofLeft, ofRight), distinctBeside(ofRight, ofLeft)));
            // The columns of one key between two tables are not independent: together they pick a row of the smaller.
            double smaller = Math.min(ofLeft.origin().rows, ofRight.origin().rows);
            byOrigins.merge(
                    List.of(ofLeft.origin(), ofRight.origin()),
                    values,
                    (a, b) -> Math.min(a * b, Math.max(smaller, Math.max(a, b))));
        }
        return byOrigins.values().stream().reduce(1.0, (a, b) -> a * b);
    }

    /** A range only bounds the count of a sparse key. The key that it refers to bounds it better. */
    private static double distinctBeside(ColumnEstimate column, ColumnEstimate other) {
        return other.covers(column) ? Math.min(column.distinct(), other.domain()) : column.distinct();
    }
}
