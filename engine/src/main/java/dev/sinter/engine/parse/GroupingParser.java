package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.GROUPING_SIZE_LIMIT_EXCEEDED;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.GroupingElement;
import dev.sinter.internal.syntax.PlanNode.GroupingKind;
import dev.sinter.internal.syntax.RowValues;
import dev.sinter.internal.text.Tokens;
import java.util.ArrayList;
import java.util.List;

/** Reads what follows {@code GROUP}. */
final class GroupingParser {
    /** Bounds what a {@code CUBE} inside {@code GROUPING SETS} is written out to. */
    private static final int MAX_CUBE_OPERANDS = 12;

    private final Parser parser;
    private final Tokens tokens;

    GroupingParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Grouping grouping() {
        tokens.expect("by");
        if (tokens.at("all")
                && (Keywords.endsItem(tokens.second()) ? !tokens.second().is(",") : clauseFollows())) {
            tokens.next();
            return new Grouping(true, List.of(), List.of());
        }
        List<GroupingElement> elements = new ArrayList<>();
        List<ExpressionNode> keys = new ArrayList<>();
        do {
            GroupingElement element = element();
            elements.add(element);
            if (element.kind() == GroupingKind.KEY) {
                keys.addAll(element.sets().get(0));
            }
        } while (tokens.accept(","));
        return keys.size() == elements.size() && (tokens.at("with") || tokens.at("grouping", "sets"))
                ? afterKeys(keys)
                : new Grouping(false, List.copyOf(elements), List.of());
    }

    private boolean clauseFollows() {
        int position = tokens.next().start();
        boolean clause = parser.keywords.atClause();
        tokens.moveTo(position);
        return clause;
    }

    /** Reads the older forms, which follow a plain list of keys. */
    private Grouping afterKeys(List<ExpressionNode> keys) {
        if (!tokens.accept("with")) {
            return new Grouping(false, List.of(element()), List.copyOf(keys));
        }
        if (!tokens.at("rollup") && !tokens.at("cube")) {
            throw tokens.unexpected("ROLLUP or CUBE");
        }
        GroupingKind kind = tokens.next().is("cube") ? GroupingKind.CUBE : GroupingKind.ROLLUP;
        List<List<ExpressionNode>> operands = keys.stream().map(List::of).toList();
        return new Grouping(false, List.of(new GroupingElement(kind, operands)), List.of());
    }

    private boolean atSeveralSets() {
        return tokens.at("rollup", "(") || tokens.at("cube", "(") || tokens.at("grouping", "sets");
    }

    private GroupingElement element() {
        if (!atSeveralSets()) {
            return new GroupingElement(GroupingKind.KEY, List.of(List.of(parser.expressions.expression())));
        }
        GroupingKind kind = tokens.accept("grouping", "sets")
                ? GroupingKind.SETS
                : tokens.next().is("cube") ? GroupingKind.CUBE : GroupingKind.ROLLUP;
        tokens.expect("(");
        parser.enter();
        List<List<ExpressionNode>> sets = new ArrayList<>();
        do {
            if (kind == GroupingKind.SETS && atSeveralSets()) {
                sets.addAll(writtenOut(tokens.position(), element()));
            } else if (kind == GroupingKind.SETS && tokens.accept("(", ")")) {
                sets.add(List.of());
            } else {
                boolean parenthesized = tokens.at("(");
                ExpressionNode keys = parser.expressions.expression();
                sets.add(parenthesized ? RowValues.of(keys) : List.of(keys));
            }
        } while (tokens.accept(","));
        parser.leave();
        tokens.expectEndOfList();
        return new GroupingElement(kind, List.copyOf(sets));
    }

    /** Returns the sets that an element inside {@code GROUPING SETS} stands for, from the fullest. */
    private static List<List<ExpressionNode>> writtenOut(int position, GroupingElement element) {
        if (element.kind() == GroupingKind.SETS) {
            return element.sets();
        }
        List<List<ExpressionNode>> operands = element.sets();
        boolean cube = element.kind() == GroupingKind.CUBE;
        if (operands.size() > (cube ? MAX_CUBE_OPERANDS : Long.SIZE)) {
            throw new SinterException(
                            GROUPING_SIZE_LIMIT_EXCEEDED,
                            "Inside GROUPING SETS, CUBE takes at most " + MAX_CUBE_OPERANDS
                                    + " operands and ROLLUP at most " + Long.SIZE + ".")
                    .at(position);
        }
        List<List<ExpressionNode>> sets = new ArrayList<>();
        int count = cube ? 1 << operands.size() : operands.size() + 1;
        for (int set = 0; set < count; set++) {
            List<ExpressionNode> keys = new ArrayList<>();
            for (int i = 0; i < operands.size(); i++) {
                int fromEnd = operands.size() - 1 - i;
                if (cube ? ((set >> fromEnd) & 1) == 0 : fromEnd >= set) {
                    keys.addAll(operands.get(i));
                }
            }
            sets.add(List.copyOf(keys));
        }
        return sets;
    }
}
