package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.GROUP_BY_AGGREGATE;
import static dev.sinter.ErrorCondition.INVALID_INLINE_TABLE;
import static dev.sinter.ErrorCondition.INVALID_WHERE_CONDITION;
import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;
import static dev.sinter.ErrorCondition.NOT_A_SCALAR_FUNCTION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_EXPR_FOR_OPERATOR;
import static dev.sinter.ErrorCondition.UNSUPPORTED_GENERATOR;
import static dev.sinter.ErrorCondition.UNSUPPORTED_SQL_UDF_USAGE;
import static dev.sinter.ErrorCondition.WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** The places where an expression may stand, and what each refuses. */
enum Clause {
    SELECT("SELECT", null),
    HAVING("HAVING", null),
    QUALIFY("QUALIFY", null),
    ORDER_BY("ORDER BY", null),
    PIVOT("PIVOT", null),
    UNPIVOT("unpivot", UNSUPPORTED_EXPR_FOR_OPERATOR),
    WHERE("WHERE", INVALID_WHERE_CONDITION),
    ON("ON", UNSUPPORTED_EXPR_FOR_OPERATOR),
    GROUP_BY("GROUP BY", GROUP_BY_AGGREGATE),
    GENERATOR("a generator in FROM", UNSUPPORTED_EXPR_FOR_OPERATOR),
    LATERAL_ON("the ON of a LATERAL join", UNSUPPORTED_EXPR_FOR_OPERATOR),
    NEAREST_BY("NEAREST BY", UNSUPPORTED_EXPR_FOR_OPERATOR),
    VALUES("VALUES", INVALID_INLINE_TABLE),
    LIMIT("LIMIT or OFFSET", UNSUPPORTED_EXPR_FOR_OPERATOR),
    RANGE("range", UNSUPPORTED_EXPR_FOR_OPERATOR),
    CONSTANT("a constant", UNSUPPORTED_EXPR_FOR_OPERATOR);

    private final String text;
    /** The condition under which an aggregate is refused, or null if one is allowed. */
    private final @Nullable ErrorCondition aggregateError;

    Clause(String text, @Nullable ErrorCondition aggregateError) {
        this.text = text;
        this.aggregateError = aggregateError;
    }

    /** Throws if an expression calls a function in SQL, and Spark cannot put its body in this clause. */
    void checkFunctions(Catalog catalog, ExpressionNode expression) {
        switch (this) {
            case ORDER_BY, GENERATOR, LATERAL_ON, NEAREST_BY, LIMIT ->
                Routines.refuseIn(catalog, expression, UNSUPPORTED_SQL_UDF_USAGE, text);
            case VALUES -> Routines.refuseIn(catalog, expression, INVALID_INLINE_TABLE, text);
            case RANGE -> Routines.refuseIn(catalog, expression, NON_FOLDABLE_ARGUMENT, text);
            default -> {}
        }
    }

    /** Throws if the term holds something that cannot stand in this clause. */
    void check(Term term) {
        if (this != SELECT && this != QUALIFY) {
            Over.refuseIn(
                    term,
                    this == WHERE || this == HAVING
                            ? WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE
                            : UNSUPPORTED_EXPR_FOR_OPERATOR,
                    text);
        }
        if (aggregateError != null) {
            GroupingCall.refuseIn(term);
            Call aggregate = Terms.find(term, AggregateCall.class);
            if (aggregate != null) {
                throw new SinterException(
                                aggregateError,
                                "The aggregate " + aggregate + " cannot stand in " + text
                                        + ". Use HAVING, or compute it in a subquery.")
                        .at(aggregate.position());
            }
        }
        Call top = Terms.asCall(term, Generator.class);
        if (this == SELECT && top != null && top.operation().label().startsWith("variant_")) {
            throw new SinterException(
                    NOT_A_SCALAR_FUNCTION, top.operation().label() + " gives a table. Call it in FROM, after LATERAL.");
        }
        boolean mayGenerate = (this == SELECT || this == GENERATOR) && top != null;
        refuseGenerator(Terms.find(mayGenerate ? term.children().get(0) : term, Generator.class));
    }

    static void refuseGenerator(@Nullable Call generator) {
        if (generator != null) {
            throw new SinterException(
                            UNSUPPORTED_GENERATOR,
                            generator.operation().label()
                                    + " gives rows, so it must be a whole item of SELECT, or stand in a LATERAL VIEW.")
                    .at(generator.position());
        }
    }

    String text() {
        return text;
    }
}
