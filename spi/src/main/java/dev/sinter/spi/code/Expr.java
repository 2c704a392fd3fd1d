package dev.sinter.spi.code;

import static dev.sinter.spi.code.TypeRules.require;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression of the code tree, with Java's meaning and Java's order of evaluation. Nothing converts implicitly, and
 * a node refuses ill-typed children when it is built.
 */
public sealed interface Expr
        permits Variable,
                Expr.Constant,
                Expr.Unary,
                Expr.Binary,
                Expr.Choice,
                Expr.Convert,
                Expr.Call,
                Expr.Element,
                Expr.Invoke {
    /** Returns a primitive type, {@code void} or a public class. */
    Class<?> type();

    /** Calls the visitor's method for this kind of node. */
    <R> R accept(Visitor<R> visitor);

    /** Has one method for each kind of expression. */
    interface Visitor<R> {
        R constant(Constant constant);

        R local(Local local);

        R field(Field field);

        R unary(Unary unary);

        R binary(Binary binary);

        R choice(Choice choice);

        R convert(Convert convert);

        R call(Call call);

        R element(Element element);

        R invoke(Invoke invoke);
    }

    /** A boolean, int, long, float or double, or the null of a class. Other objects come through a {@link Field}. */
    record Constant(Class<?> type, @Nullable Object value) implements Expr {
        public Constant {
            require(TypeRules.isConstant(type, value), "a constant", type);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }
    }

    /** The negation of a number, or the {@code !} of a boolean. */
    record Unary(Class<?> type, Expr operand) implements Expr {
        public Unary {
            require(type == operand.type() && (type == boolean.class || TypeRules.isNumber(type)), "a negation", type);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unary(this);
        }
    }

    /** One of Java's binary operators. */
    record Binary(Class<?> type, Operator operator, Expr left, Expr right) implements Expr {
        public Binary {
            require(type == operator.resultType(left.type(), right.type()), operator, type);
        }

        /** Creates the node with the type that the operator gives. */
        public Binary(Operator operator, Expr left, Expr right) {
            this(operator.resultType(left.type(), right.type()), operator, left, right);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary(this);
        }
    }

    /** {@code condition ? ifTrue : ifFalse}, where both branches have the node's type. */
    record Choice(Class<?> type, Expr condition, Expr ifTrue, Expr ifFalse) implements Expr {
        public Choice {
            TypeRules.requireAssignable(boolean.class, condition);
            require(type == ifTrue.type() && type == ifFalse.type(), "a choice", ifFalse.type());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.choice(this);
        }
    }

    /** Java's cast: between numbers, {@code byte} and {@code short} included, or between classes. */
    record Convert(Class<?> type, Expr operand) implements Expr {
        public Convert {
            require(TypeRules.isConvertible(operand.type(), type), "a conversion", operand.type());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.convert(this);
        }
    }

    /** A call of a public method of a public class or interface. Unless it is static, the receiver comes first. */
    record Call(Method method, List<Expr> arguments) implements Expr {
        public Call {
            arguments = List.copyOf(arguments);
            TypeRules.requireCallable(method, arguments);
        }

        /** Returns whether the method takes no receiver. */
        public boolean isStatic() {
            return Modifier.isStatic(method.getModifiers());
        }

        @Override
        public Class<?> type() {
            return method.getReturnType();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.call(this);
        }
    }

    /** {@code array[index]}. */
    record Element(Expr array, Expr index) implements Expr {
        public Element {
            require(array.type().isArray(), "an element", array.type());
            TypeRules.requireAssignable(int.class, index);
        }

        @Override
        public Class<?> type() {
            return array.type().getComponentType();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.element(this);
        }
    }

    /** A call of a generated method on the running instance. Only the splitter writes it. */
    record Invoke(Routine routine, List<Expr> arguments) implements Expr {
        public Invoke {
            arguments = List.copyOf(arguments);
            require(arguments.size() == routine.parameters().size(), routine, routine.returnType());
        }

        @Override
        public Class<?> type() {
            return routine.returnType();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.invoke(this);
        }
    }
}
