package dev.sinter.engine.analyze;

import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.collation.CollatedCalls;
import dev.sinter.engine.function.collation.Collation;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.function.Function;

/** Gives the strings that the text of a view makes up, by a literal, a cast or a call, the view's default collation. */
public final class DefaultCollation {
    private DefaultCollation() {}

    /** Returns the plan of a view that is being defined. */
    public static With analyze(Analyzer analyzer, PlanNode query, DataType stringType) {
        Collation.check(stringType, query.position());
        return new Analyzer(analyzer.catalog(), analyzer.binder().withStringType(stringType)).analyzeQuery(query);
    }

    static Term resolve(Analyzer analyzer, ExpressionNode node, Function<ExpressionNode, Term> plainly) {
        Binder binder = analyzer.binder();
        DataType string = binder.stringType();
        if (!Types.needsCollator(string)) {
            return plainly.apply(node);
        } else if (node instanceof ExpressionNode.Literal literal) {
            return plainly.apply(new ExpressionNode.Literal(
                    Types.collated(literal.type(), string), literal.value(), node.position()));
        } else if (node instanceof ExpressionNode.Cast cast) {
            return plainly.apply(new ExpressionNode.Cast(
                    cast.value(), Types.collated(cast.type(), string), cast.isTry(), node.position()));

        } else if (node instanceof ExpressionNode.Call call
                && (call.builtIn() || analyzer.catalog().routine(call.name()) == null)) {
            return CollatedCalls.underDefault(
                    binder, call.name(), call.arguments().size(), plainly.apply(node));
        }
        return plainly.apply(node);
    }
}
