package dev.sinter.backend.janino;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.split.Flow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Prints the statements of one method, each from the start of its line. */
final class StatementPrinter implements Stmt.Visitor<SourceText> {
    private final Imports imports;
    private final LocalNames locals;
    private final ExpressionPrinter expressions;
    private final SourceText text;
    private final Map<Label, String> labels = new HashMap<>();
    private int labelCount;

    StatementPrinter(Imports imports, LocalNames locals, ExpressionPrinter expressions, SourceText text) {
        this.imports = imports;
        this.locals = locals;
        this.expressions = expressions;
        this.text = text;
    }

    SourceText printBraced(List<Stmt> statements) {
        text.open();
        for (Stmt stmt : statements) {
            text.line();
            stmt.accept(this);
        }
        return text.close();
    }

    @Override
    public SourceText declare(Stmt.Declare declare) {
        text.add(imports.nameOf(declare.local().type())).add(" ").add(locals.declare(declare.local()));
        return printAssigned(declare.value());
    }

    @Override
    public SourceText assign(Stmt.Assign assign) {
        expressions.print(assign.target());
        return printAssigned(assign.value());
    }

    @Override
    public SourceText store(Stmt.Store store) {
        expressions.print(store.target());
        return printAssigned(store.value());
    }

    private SourceText printAssigned(Expr value) {
        text.add(" = ");
        return expressions.printUntyped(value).add(";");
    }

    @Override
    public SourceText evaluate(Stmt.Evaluate evaluate) {
        return expressions.print(evaluate.call()).add(";");
    }

    @Override
    public SourceText branch(Stmt.If branch) {
        printHead("if", branch.condition());
        printBraced(branch.then());
        List<Stmt> otherwise = branch.otherwise();
        if (otherwise.isEmpty()) {
            return text;
        }
        text.add(" else ");
        return otherwise.size() == 1 && otherwise.get(0) instanceof Stmt.If next
                ? branch(next)
                : printBraced(otherwise);
    }

    @Override
    public SourceText select(Stmt.Switch select) {
        printHead("switch", select.selector()).open();
        for (int i = 0; i < select.cases().size(); i++) {
            List<Stmt> body = select.cases().get(i);
            text.line().add("case " + i + ": ");
            // The break follows the brace, to keep the case's locals out of its frame: see SourceParser.
            printBraced(body).add(Flow.completes(body) ? " break;" : "");
        }
        text.line().add("default: ");
        return printBraced(select.otherwise()).close();
    }

    @Override
    public SourceText block(Stmt.Block block) {
        printLabel(block.label(), "block");
        return printBraced(block.body());
    }

    @Override
    public SourceText loop(Stmt.Loop loop) {
        if (Flow.breaksTo(loop.label(), loop.body())) {
            printLabel(loop.label(), "loop");
        }
        printHead("while", loop.condition());
        return printBraced(loop.body());
    }

    @Override
    public SourceText leave(Stmt.Break leave) {
        String label = Objects.requireNonNull(labels.get(leave.label()), "a break outside its block");
        return text.add("break ").add(label).add(";");
    }

    @Override
    public SourceText exit(Stmt.Return exit) {
        Expr value = exit.value();
        if (value == null) {
            return text.add("return;");
        }
        text.add("return ");
        return expressions.printUntyped(value).add(";");
    }

    @Override
    public SourceText raise(Stmt.Throw raise) {
        text.add("throw ");
        return expressions.print(raise.exception()).add(";");
    }

    @Override
    public SourceText allocate(Stmt.Allocate allocate) {
        return expressions.printHolder(allocate.className()).add(" = new " + allocate.className() + "();");
    }

    private SourceText printHead(String keyword, Expr operand) {
        text.add(keyword).add(" (");
        return expressions.print(operand).add(") ");
    }

    private void printLabel(Label label, String stem) {
        labelCount++;
        String name = stem + labelCount;
        labels.put(label, name);
        text.add(name).add(": ");
    }
}
