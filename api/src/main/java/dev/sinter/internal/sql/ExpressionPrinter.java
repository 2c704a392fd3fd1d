package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Case;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Field;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.TypedLiteral;
import dev.sinter.internal.syntax.ExpressionNode.When;
import dev.sinter.internal.syntax.Operator;
import dev.sinter.internal.syntax.RowValues;
import dev.sinter.internal.syntax.SubqueryNode.Exists;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import java.util.List;
import java.util.Locale;

/** Prints operators and operands, with parentheses where precedence needs them. */
final class ExpressionPrinter {
    private final SqlWriter out;
    private final CallPrinter calls;
    private int unnamedParameters;

    ExpressionPrinter(SqlWriter out, CallPrinter calls) {
        this.out = out;
        this.calls = calls;
    }

    /** Prints an expression, in parentheses unless it binds this tightly. An alias there would name nothing. */
    SqlWriter operand(ExpressionNode node, int leastBinding) {
        ExpressionNode value = withoutAlias(node);
        return out.later(() -> {
            if (bindingOf(value) < leastBinding) {
                out.text("(");
                print(value);
                out.text(")");
            } else {
                print(value);
            }
        });
    }

    /** Prints values in a place where the parser takes a struct apart into them. */
    void row(List<ExpressionNode> values) {
        boolean needsKeyword = values.isEmpty() || (values.size() == 1 && RowValues.isRow(withoutAlias(values.get(0))));
        out.text(needsKeyword ? "struct(" : "(").list(values, out::expression).text(")");
    }

    static ExpressionNode withoutAlias(ExpressionNode node) {
        ExpressionNode value = node;
        while (value instanceof Alias alias) {
            value = alias.value();
        }
        return value;
    }

    private static int bindingOf(ExpressionNode node) {
        if (node instanceof Binary binary) {
            return Binding.of(binary.symbol());
        }
        Operator operator = Operator.of(node);
        if (operator == null) {
            return node instanceof Lambda
                    ? Binding.LAMBDA
                    : node instanceof InSubquery ? Binding.PREDICATE : Binding.OPERAND;
        }
        return switch (operator) {
            case NEGATIVE, POSITIVE, COMPLEMENT -> Binding.SIGN;
            case NOT -> {
                ExpressionNode negated = withoutAlias(((Call) node).arguments().get(0));
                yield hasNegatedForm(negated) ? bindingOf(negated) : Binding.NOT;
            }
            default -> Binding.PREDICATE;
        };
    }

    private static boolean hasNegatedForm(ExpressionNode node) {
        Operator operator = Operator.of(node);
        return operator != null
                ? operator.takesNot()
                : node instanceof InSubquery
                        || (node instanceof Binary binary && binary.symbol().equals("="));
    }

    private void print(ExpressionNode node) {
        Operator operator = Operator.of(node);
        if (operator != null) {
            operator(operator, ((Call) node).arguments(), "");
        } else if (node instanceof Literal literal) {
            out.text(LiteralText.of(literal));
        } else if (node instanceof Name name) {
            out.text(Quoting.dotted(name.parts()));
        } else if (node instanceof Binary binary) {
            infix(binary, binary.symbol().toUpperCase(Locale.ROOT));
        } else if (node instanceof Call call) {
            calls.call(call);
        } else if (node instanceof Field field) {
            field(field);
        } else if (node instanceof Subscript subscript) {
            base(subscript.base()).text("[").expression(subscript.index()).text("]");
        } else if (node instanceof Cast cast) {
            out.text(cast.isTry() ? "TRY_CAST(" : "CAST(").expression(cast.value());
            out.text(" AS " + cast.type().toDdl() + ")");
        } else if (node instanceof Lambda lambda) {
            out.nameOrNames(lambda.parameters()).text(" -> ");
            operand(lambda.body(), Binding.LAMBDA + 1);
        } else if (node instanceof Case choice) {
            choice(choice);
        } else if (node instanceof Star star) {
            out.text(star.qualifier().isEmpty() ? "*" : Quoting.dotted(star.qualifier()) + ".*");
            out.clause(" EXCEPT (", star.except(), out::expression, ")");
        } else if (node instanceof TypedLiteral literal) {
            out.text(literal.keyword().toUpperCase(Locale.ROOT) + " " + Quoting.string(literal.text()));
        } else if (node instanceof Parameter parameter) {
            parameter(parameter);
        } else if (node instanceof ScalarSubquery subquery) {
            out.subquery(subquery.query());
        } else if (node instanceof InSubquery in) {
            inSubquery(in, "");
        } else {
            out.text("EXISTS ").subquery(((Exists) node).query());
        }
    }

    private void infix(Binary binary, String symbol) {
        int binding = Binding.of(binary.symbol());
        operand(binary.left(), binding).text(" " + symbol + " ");
        operand(binary.right(), binding + 1);
    }

    /** Prints an operator, with {@code not} before its keyword. */
    private void operator(Operator operator, List<ExpressionNode> operands, String not) {
        ExpressionNode first = withoutAlias(operands.get(0));
        List<ExpressionNode> rest = operands.subList(1, operands.size());
        switch (operator) {
            case NOT -> negation(first);
            case NEGATIVE, POSITIVE, COMPLEMENT -> {
                out.text(operator.keywords());
                base(first);
            }
            case IS_NULL, IS_NOT_NULL, IS_UNKNOWN, IS_NOT_UNKNOWN ->
                value(first).text(" " + operator.keywords());
            case IN, LIKE_ANY, LIKE_ALL, NOT_LIKE_ANY, NOT_LIKE_ALL ->
                value(first).clause(" " + not + operator.keywords() + " (", rest, out::expression, ")");
            case BETWEEN, LIKE, ILIKE, RLIKE -> {
                value(first).text(" " + not + operator.keywords() + " ");
                value(rest.get(0));
                if (rest.size() > 1) {
                    out.text(operator == Operator.BETWEEN ? " AND " : " ESCAPE ");
                    value(rest.get(1));
                }
            }
        }
    }

    private void negation(ExpressionNode negated) {
        Operator operator = Operator.of(negated);
        if (!hasNegatedForm(negated)) {
            out.text("NOT ");
            value(negated);
        } else if (operator != null) {
            operator(operator, ((Call) negated).arguments(), "NOT ");
        } else if (negated instanceof InSubquery in) {
            inSubquery(in, "NOT ");
        } else {
            infix((Binary) negated, "<>");
        }
    }

    private void inSubquery(InSubquery in, String not) {
        if (in.values().size() == 1 && !RowValues.isRow(withoutAlias(in.values().get(0)))) {
            value(in.values().get(0));
        } else {
            row(in.values());
        }
        out.text(" " + not + "IN ").subquery(in.query());
    }

    private SqlWriter value(ExpressionNode node) {
        return operand(node, Binding.VALUE);
    }

    /** Prints what a sign or a suffix touches, which could otherwise be read as a part of a number. */
    private SqlWriter base(ExpressionNode node) {
        ExpressionNode base = withoutAlias(node);
        boolean mayJoin = (base instanceof Literal literal
                        && literal.value() instanceof Number number
                        && Double.isFinite(number.doubleValue()))
                || base instanceof Star
                || (base instanceof Parameter parameter && parameter.name() == null);
        return operand(base, mayJoin ? Binding.OPERAND + 1 : Binding.OPERAND);
    }

    private void field(Field field) {
        if (isSubscript(field)) {
            base(field.base()).text("[" + Quoting.string(field.name()) + "]");
        } else {
            base(field.base()).text(".").name(field.name());
        }
    }

    /** In {@code a.b}, the {@code a} could be a table, so a field of a lone name is written {@code a['b']}. */
    static boolean isSubscript(Field field) {
        return withoutAlias(field.base()) instanceof Name;
    }

    private void choice(Case choice) {
        out.text("CASE");
        if (choice.operand() != null) {
            out.text(" ").expression(choice.operand());
        }
        for (When branch : choice.branches()) {
            out.text(" WHEN ").expression(branch.condition()).text(" THEN ").expression(branch.result());
        }
        if (choice.otherwise() != null) {
            out.text(" ELSE ").expression(choice.otherwise());
        }
        out.text(" END");
    }

    private void parameter(Parameter parameter) {
        if (parameter.name() != null) {
            out.text(":").name(parameter.name());
        } else if (parameter.index() == unnamedParameters) {
            out.text("?");
            unnamedParameters++;
        } else {
            out.text("?" + (parameter.index() + 1L));
        }
    }
}
