package dev.sinter.it.codegen;

import static dev.sinter.it.codegen.Trees.NUMBER;
import static dev.sinter.it.codegen.Trees.WIDE;
import static dev.sinter.it.codegen.Trees.add;
import static dev.sinter.it.codegen.Trees.call;
import static dev.sinter.it.codegen.Trees.constant;
import static dev.sinter.it.codegen.Trees.less;
import static dev.sinter.it.codegen.Trees.method;
import static dev.sinter.it.codegen.Trees.plus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.spi.code.Field;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.split.Budget;
import dev.sinter.spi.split.GeneratedMethod;
import dev.sinter.spi.split.SplitProgram;
import dev.sinter.spi.split.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The choices that make split code fast, which no result shows. */
class SplitterTest {
    @Test
    void aSmallProgramStaysWhole() {
        SplitProgram split = Splitter.split(Shape.LONG_LOOP_BODY.program(10), Budget.DEFAULT);
        assertEquals(
                List.of("<init>", "run"),
                methods(split).map(method -> method.routine().name()).toList());
    }

    @Test
    void shortLivedLocalsAndTheRowIndexStayOutOfFields() {
        // The length decides how much is left for the last piece.
        for (int length = 2_000; length < 2_100; length += 20) {
            SplitProgram split = Splitter.split(Shape.LONG_LOOP_BODY.program(length), Budget.DEFAULT);
            assertTrue(
                    Set.of("place", "column", "total").containsAll(fieldHints(split)),
                    fieldHints(split).toString());
        }
    }

    @Test
    void oneValueThatAPieceChangesIsItsResult() {
        assertEquals(List.of(), fieldHints(Splitter.split(Shape.DEEP_BRANCHES.program(200), new Budget(300, 1_000))));
    }

    @Test
    void aLoopThatFitsIsNotCut() {
        Local turn = new Local(int.class, "turn");
        List<Stmt> loopBody = new ArrayList<>(Collections.nCopies(40, add(turn, constant(1))));
        Stmt loop = new Stmt.Loop(new Label(), less(turn, NUMBER), loopBody);
        List<Stmt> body = new ArrayList<>(Collections.nCopies(100, add(WIDE, constant(1L))));
        body.addAll(50, List.of(new Stmt.Declare(turn, constant(0)), loop));
        body.add(new Stmt.Return(WIDE));
        SplitProgram split = Splitter.split(Trees.program(List.of(), body), new Budget(1_000, 1_000));
        assertTrue(methods(split).count() > 3);
        assertTrue(methods(split).anyMatch(method -> method.body().contains(loop)));
    }

    @Test
    void piecesTakeFewParameters() {
        SplitProgram split = Splitter.split(Shape.MANY_LIVE_LOCALS.program(2_000), Budget.DEFAULT);
        assertTrue(
                methods(split).allMatch(method -> method.routine().parameters().size() <= 20));
    }

    @Test
    void whatIsNeverReadGoesUnlessItHasAnEffect() {
        Field unread = Field.mutable(long.class, "unread");
        Local feedsUnread = new Local(long.class, "feedsUnread");
        Stmt mayFail = new Stmt.Declare(
                new Local(int.class, "checked"), call(method(Math.class, "toIntExact", long.class), WIDE));
        Stmt exit = new Stmt.Return(WIDE);
        List<Stmt> body = List.of(
                new Stmt.Declare(feedsUnread, plus(WIDE, WIDE)), new Stmt.Assign(unread, feedsUnread), mayFail, exit);
        List<Field> fields = List.of(unread, Field.bound(String.class, "unused", 0));
        SplitProgram split = Splitter.split(Trees.program(fields, body), Budget.DEFAULT);
        assertEquals(List.of(), fieldHints(split));
        assertEquals(List.of(mayFail, exit), split.mainClass().methods().get(1).body());
    }

    @Test
    void classesGrowBeforeThereAreTooManyToList() {
        assertTrue(Splitter.split(Shape.MANY_FIELDS.program(3_000), new Budget(100, 1))
                        .classes()
                        .size()
                < 1_000);
    }

    @Test
    void anEntryThatCanEndWithoutItsValueIsRefused() {
        assertThrows(
                IllegalArgumentException.class,
                () -> Splitter.split(Trees.program(List.of(), List.of()), Budget.DEFAULT));
    }

    @Test
    void aBudgetBeyondTheLimitsIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Budget(Budget.HUGE_METHOD_BYTES, 100));
        assertThrows(IllegalArgumentException.class, () -> new Budget(100, Budget.MAX_CLASS_CONSTANTS + 1));
        assertThrows(IllegalArgumentException.class, () -> new Budget(0, 0));
    }

    private static Stream<GeneratedMethod> methods(SplitProgram split) {
        return split.classes().stream().flatMap(generated -> generated.methods().stream());
    }

    private static List<String> fieldHints(SplitProgram split) {
        return split.classes().stream()
                .flatMap(generated -> generated.fields().stream())
                .map(Field::hint)
                .toList();
    }
}
