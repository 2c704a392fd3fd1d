package dev.sinter.spi.code;

import static dev.sinter.spi.code.TypeRules.requireAssignable;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of the code tree. Unlike in Java, statements that cannot be reached are allowed. */
public sealed interface Stmt {
    /** Calls the visitor's method for this kind of node. */
    <R> R accept(Visitor<R> visitor);

    /** Has one method for each kind of statement. */
    interface Visitor<R> {
        R declare(Declare declare);

        R assign(Assign assign);

        R store(Store store);

        R evaluate(Evaluate evaluate);

        R branch(If branch);

        R select(Switch select);

        R block(Block block);

        R loop(Loop loop);

        R leave(Break leave);

        R exit(Return exit);

        R raise(Throw raise);

        R allocate(Allocate allocate);
    }

    /** Brings a local into scope, with its first value. */
    record Declare(Local local, Expr value) implements Stmt {
        public Declare {
            requireAssignable(local.type(), value);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.declare(this);
        }
    }

    /** {@code target = value}. */
    record Assign(Variable target, Expr value) implements Stmt {
        public Assign {
            requireAssignable(target.type(), value);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.assign(this);
        }
    }

    /** {@code array[index] = value}. */
    record Store(Expr.Element target, Expr value) implements Stmt {
        public Store {
            requireAssignable(target.type(), value);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.store(this);
        }
    }

    /** Makes a call for its effect, and drops any result. */
    record Evaluate(Expr call) implements Stmt {
        public Evaluate {
            TypeRules.require(
                    call instanceof Expr.Call || call instanceof Expr.Invoke,
                    "a statement that is no call",
                    call.type());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.evaluate(this);
        }
    }

    /** Runs one of two lists, either of which may be empty. */
    record If(Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {
        public If {
            requireAssignable(boolean.class, condition);
            then = List.copyOf(then);
            otherwise = List.copyOf(otherwise);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.branch(this);
        }
    }

    /** Runs the case whose index is the selector, or {@code otherwise} if there is none. Nothing falls through. */
    record Switch(Expr selector, List<List<Stmt>> cases, List<Stmt> otherwise) implements Stmt {
        public Switch {
            requireAssignable(int.class, selector);
            cases = cases.stream().map(List::copyOf).toList();
            otherwise = List.copyOf(otherwise);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.select(this);
        }
    }

    /** Runs a list once. A break to its label skips the rest. */
    record Block(Label label, List<Stmt> body) implements Stmt {
        public Block {
            body = List.copyOf(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.block(this);
        }
    }

    /** {@code while (condition) body}. A break to its label ends it. */
    record Loop(Label label, Expr condition, List<Stmt> body) implements Stmt {
        public Loop {
            requireAssignable(boolean.class, condition);
            body = List.copyOf(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.loop(this);
        }
    }

    /** Goes on after the enclosing block or loop that has this label. */
    record Break(Label label) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.leave(this);
        }
    }

    /** Leaves the method, with a value unless it is void. */
    record Return(@Nullable Expr value) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exit(this);
        }
    }

    /** Throws an unchecked exception. Generated code catches none. */
    record Throw(Expr exception) implements Stmt {
        public Throw {
            requireAssignable(RuntimeException.class, exception);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.raise(this);
        }
    }

    /** Creates the instance of the nested class with this simple name, which holds fields. Only the splitter writes it. */
    record Allocate(String className) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.allocate(this);
        }
    }
}
