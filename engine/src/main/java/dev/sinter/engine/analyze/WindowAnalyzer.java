package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;
import static dev.sinter.ErrorCondition.EXPRESSION_TYPE_IS_NOT_ORDERABLE;
import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;
import static dev.sinter.ErrorCondition.UNSUPPORTED_EXPR_FOR_WINDOW;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;
import static dev.sinter.ErrorCondition.WINDOW_FUNCTION_FRAME_NOT_ORDERED;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.window.Frame;
import dev.sinter.engine.function.window.WideBound;
import dev.sinter.engine.function.window.WindowCall;
import dev.sinter.engine.function.window.WindowFunction;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves what follows {@code OVER}, and puts a function's calls over that window. */
final class WindowAnalyzer {
    private final Resolver resolver;
    private final Binder binder;
    private final WindowNode.Specification window;
    private final List<Term> partition = new ArrayList<>();
    private final List<Sort.Key> order = new ArrayList<>();
    private final List<Term> frameTerms = new ArrayList<>();
    private final Frame frame;

    WindowAnalyzer(Resolver resolver, WindowNode node) {
        this.resolver = resolver;
        this.binder = resolver.analyzer().binder();
        this.window = node instanceof WindowNode.Reference reference
                ? resolver.window(reference)
                : (WindowNode.Specification) node;
        window.partitionBy().forEach(key -> partition.add(partitionKey(key)));
        window.orderBy().forEach(key -> order.add(OrderBy.key(resolver.resolve(key.value()), key)));
        this.frame =
                window.frame() != null ? frame(window.frame()) : order.isEmpty() ? Frame.WHOLE : Frame.RANGE_SO_FAR;
    }

    /** Returns whether each row sees its whole partition, because the window has neither an order nor a frame. */
    boolean isWhole() {
        return order.isEmpty() && frame.equals(Frame.WHOLE);
    }

    /** Returns the call of a function, whose arguments are those of {@code call}, over this window. */
    Term apply(WindowFunction function, Call call) {
        if (function.needsOrder() && order.isEmpty()) {
            throw new SinterException(
                    WINDOW_FUNCTION_FRAME_NOT_ORDERED,
                    function.label() + " needs an order. Add ORDER BY to its window.");
        }
        if (window.frame() != null && !function.accepts(frame)) {
            throw new SinterException(
                    UNSUPPORTED_EXPR_FOR_WINDOW, function.label() + " has a frame of its own. Remove this one.");
        }
        List<Term> arguments = new ArrayList<>(call.arguments());
        arguments.addAll(function.usesFrame() ? frameTerms : List.of());
        WindowCall framed = new WindowCall(function, function.usesFrame() ? frame : Frame.WHOLE);
        Call over = Over.of(new Call(framed, call.type(), arguments, call.position()), partition, order);
        if (!over.isClosed()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    function.label() + " reads other rows, so it cannot use a lambda's parameter. Explode the array.");
        }
        resolver.analyzer().subqueries().places().checkWindow(over);
        return over;
    }

    private Term partitionKey(ExpressionNode node) {
        Term key = resolver.resolve(node);
        if (!Types.isOrderable(key.type())) {
            throw new SinterException(
                            EXPRESSION_TYPE_IS_NOT_ORDERABLE,
                            "Cannot partition by " + key + ", as maps have no order. Use its sorted entries.")
                    .at(node.position());
        }
        return key;
    }

    private Frame frame(WindowNode.Frame node) {
        if (node.start().kind() == WindowNode.BoundKind.UNBOUNDED_FOLLOWING
                || node.end().kind() == WindowNode.BoundKind.UNBOUNDED_PRECEDING) {
            throw startsAfterEnd();
        }
        if (node.start().kind() == WindowNode.BoundKind.UNBOUNDED_PRECEDING
                && node.end().kind() == WindowNode.BoundKind.UNBOUNDED_FOLLOWING) {
            return Frame.WHOLE;
        }
        if (!node.rows() && order.isEmpty()) {
            throw mismatch("A RANGE frame needs an order. Add ORDER BY, or use ROWS.");
        }
        Literal from = offset(node.start(), node.rows());
        Literal to = offset(node.end(), node.rows());
        if (from != null && to != null) {
            if (from.type().kind() != to.type().kind()) {
                throw mismatch(
                        "The frame's offsets are " + from.type() + " and " + to.type() + ". Give them one type.");
            }
            if (binder.folder().fold(call(">", from, to)).equals(Literal.TRUE)) {
                throw startsAfterEnd();
            }
        }
        return new Frame(node.rows(), end(node.start(), from, node.rows()), end(node.end(), to, node.rows()));
    }

    /** Returns how far after the current row a bound lies, or null if it has no offset. */
    private @Nullable Literal offset(WindowNode.Bound bound, boolean byRows) {
        if (bound.offset() == null) {
            return null;
        }
        Term amount = binder.known(resolver.resolve(bound.offset()));
        if (!amount.isConstant()) {
            throw new SinterException(
                            INVALID_SQL_SYNTAX, "A frame's offset cannot vary. Replace " + amount + " by a constant.")
                    .at(bound.offset().position());
        }
        Term signed = bound.kind() == WindowNode.BoundKind.PRECEDING ? call("negative", amount) : amount;
        Literal offset = binder.folder().fold(byRows ? signed : asStepOfOrder(signed));
        if (byRows && (!offset.type().equals(DataType.INT) || offset.isNull())) {
            throw mismatch("ROWS counts in ints, but got " + amount + " of type " + amount.type() + ". Cast it.");
        }
        return offset;
    }

    private Term asStepOfOrder(Term offset) {
        if (order.size() > 1) {
            throw mismatch(
                    "A RANGE frame with an offset needs exactly one key of order. Remove the others, or use ROWS.");
        }
        DataType key = order.get(0).term().type();
        DataType step = offset.type();
        if (Types.isNumeric(key) || key instanceof IntervalType) {
            return binder.cast(offset, key, window.position());
        }
        boolean fits = switch (key.kind()) {
            case DATE ->
                step.equals(DataType.INT)
                        || step.kind() == DataType.Kind.YEAR_MONTH_INTERVAL
                        || step.equals(IntervalType.of(IntervalType.Unit.DAY, IntervalType.Unit.DAY));
            case TIMESTAMP, TIMESTAMP_NTZ -> step instanceof IntervalType;
            default -> false;
        };
        if (!fits) {
            throw mismatch("An offset of type " + step + " cannot move a key of type " + key
                    + ". Change either, or use ROWS.");
        }
        return offset;
    }

    private Frame.End end(WindowNode.Bound bound, @Nullable Literal offset, boolean byRows) {
        if (offset == null) {
            return bound.kind() == WindowNode.BoundKind.CURRENT_ROW ? Frame.End.CURRENT : Frame.End.UNBOUNDED;
        }
        if (byRows) {
            return new Frame.End(Frame.Kind.RELATIVE, offset.intValue());
        }
        Term key = order.get(0).term();
        if (!key.isDeterministic()) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "A RANGE offset needs a deterministic order. Compute " + key + " in a subquery.");
        }
        // Outside ANSI mode the sum could wrap round, to the wrong end of the order.
        if (!binder.ansi() && Types.isIntegral(key.type())) {
            DataType wider = key.type().equals(DataType.BIGINT) ? DecimalType.of(20, 0) : DataType.BIGINT;
            key = binder.cast(key, wider, window.position());
        }
        boolean ascending = order.get(0).ascending();
        Term limit = RowLayout.isWideDecimal(offset.type())
                ? new Call(
                        WideBound.INSTANCE,
                        key.type(),
                        List.of(key, ascending ? offset : call("negative", offset)),
                        window.position())
                : call(ascending ? "+" : "-", key, offset);
        frameTerms.addAll(binder.unify(List.of(key, limit), "RANGE", window.position()));
        return Frame.End.VALUE;
    }

    private Term call(String function, Term... arguments) {
        return binder.call(function, window.position(), arguments);
    }

    private SinterException startsAfterEnd() {
        return mismatch("The frame starts after it ends. Give the earlier bound first.");
    }

    private SinterException mismatch(String problem) {
        return new SinterException(DATATYPE_MISMATCH, problem).at(window.position());
    }
}
