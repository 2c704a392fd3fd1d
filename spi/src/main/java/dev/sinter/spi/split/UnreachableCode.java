package dev.sinter.spi.split;

import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Program;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.code.Subtrees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Folds constants, and removes the statements that cannot be reached and the blocks that nothing leaves. */
final class UnreachableCode extends TreeRewriter {
    private final Set<Label> targets = new HashSet<>();
    private boolean reachable = true;

    private UnreachableCode() {}

    static List<Stmt> removeFrom(Program.Entry entry) {
        UnreachableCode pass = new UnreachableCode();
        List<Stmt> body = pass.rewriteAll(entry.body());
        if (pass.reachable && entry.implemented().getReturnType() != void.class) {
            throw new IllegalArgumentException("Ill-formed code: " + entry.implemented() + " can end without a value");
        }
        return body;
    }

    @Override
    Expr rewrite(Expr expr) {
        return Nodes.isLeaf(expr) ? expr : ConstantFolder.fold(super.rewrite(expr));
    }

    @Override
    void rewrite(Stmt stmt, List<Stmt> output) {
        if (!reachable) {
            return;
        }
        if (stmt instanceof Stmt.If branch) {
            rewriteChoice(stmt, rewrite(branch.condition()), output);
        } else if (stmt instanceof Stmt.Switch select) {
            rewriteChoice(stmt, rewrite(select.selector()), output);
        } else if (stmt instanceof Stmt.Block block) {
            rewriteBlock(block, output);
        } else if (stmt instanceof Stmt.Loop loop) {
            rewriteLoop(loop, output);
        } else {
            output.add(rewriteParts(stmt));
            reachable = !Flow.isJump(stmt);
            if (stmt instanceof Stmt.Break leave) {
                targets.add(leave.label());
            }
        }
    }

    private void rewriteChoice(Stmt stmt, Expr selector, List<Stmt> output) {
        List<List<Stmt>> bodies = Subtrees.bodies(stmt);
        int otherwise = bodies.size() - 1;
        if (selector instanceof Expr.Constant constant) {
            int index = constant.value() instanceof Integer number ? number : Nodes.isConstant(selector, true) ? 0 : 1;
            inline(bodies.get(index >= 0 && index < otherwise ? index : otherwise), output);
        } else if (otherwise == 0) {
            output.add(new Stmt.Declare(new Local(int.class, "ignored"), selector));
            inline(bodies.get(otherwise), output);
        } else {
            List<List<Stmt>> rewritten = new ArrayList<>(bodies.size());
            boolean anyCompletes = false;
            for (List<Stmt> body : bodies) {
                reachable = true;
                rewritten.add(rewriteAll(body));
                anyCompletes |= reachable;
            }
            reachable = anyCompletes;
            output.add(Nodes.with(stmt, List.of(selector), rewritten));
        }
    }

    private void rewriteBlock(Stmt.Block block, List<Stmt> output) {
        // Written in place and wrapped afterwards, so that a deep nest of needless blocks is not copied at each level.
        int start = output.size();
        inline(block.body(), output);
        if (targets.remove(block.label())) {
            List<Stmt> body = output.subList(start, output.size());
            Stmt wrapped = new Stmt.Block(block.label(), body);
            body.clear();
            output.add(wrapped);
            reachable = true;
        }
    }

    private void rewriteLoop(Stmt.Loop loop, List<Stmt> output) {
        Expr condition = rewrite(loop.condition());
        if (!Nodes.isConstant(condition, false)) {
            output.add(new Stmt.Loop(loop.label(), condition, rewriteAll(loop.body())));
            reachable = targets.remove(loop.label()) || !Nodes.isConstant(condition, true);
        }
    }

    private void inline(List<Stmt> statements, List<Stmt> output) {
        for (Stmt stmt : statements) {
            rewrite(stmt, output);
        }
    }
}
