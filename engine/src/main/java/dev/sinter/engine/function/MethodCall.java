package dev.sinter.engine.function;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.DataType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The operation that calls a plain static method, as {@link SqlFunction} describes it.
 *
 * @param constants objects for the parameters that follow the SQL arguments; immutable, and equal when they mean the
 *     same
 * @param raises whether the method's {@link Outcome} turns a failure into an error, and not into null
 * @param fails whether the method can throw by itself
 */
public record MethodCall(
        String name, Method method, List<Object> constants, ZoneId zone, boolean raises, boolean fails, int cost)
        implements Lowering.Strict {
    /** Returns the call of a method that may fail, with the session's zone and ANSI mode. */
    public static MethodCall of(Method method, Binder binder) {
        return new MethodCall(method.getName(), method, List.of(), binder.zone(), binder.ansi(), true, COSTLY);
    }

    @Override
    public String label() {
        return name;
    }

    public MethodCall named(String newName) {
        return new MethodCall(newName, method, constants, zone, raises, fails, cost);
    }

    /** Passes these objects, or boxed primitives, after the SQL arguments. */
    public MethodCall with(Object... newConstants) {
        return new MethodCall(name, method, List.of(newConstants), zone, raises, fails, cost);
    }

    /** Makes the method's helpers for this zone, and not the session's. */
    public MethodCall in(ZoneId newZone) {
        return new MethodCall(name, method, constants, newZone, raises, fails, cost);
    }

    public MethodCall raising(boolean newRaises) {
        return new MethodCall(name, method, constants, zone, newRaises, fails, cost);
    }

    public MethodCall failing(boolean newFails) {
        return new MethodCall(name, method, constants, zone, raises, newFails, cost);
    }

    /** Says that the method is a few instructions, so that repeating it costs less than keeping its result. */
    public MethodCall cheap() {
        return new MethodCall(name, method, constants, zone, raises, fails, 1);
    }

    @Override
    public boolean canFail() {
        return fails || (raises && Arrays.asList(method.getParameterTypes()).contains(Outcome.class));
    }

    @Override
    public MethodCall nullOnError() {
        return raising(false);
    }

    @Override
    public boolean isMonotone(Call call) {
        Monotone monotone = method.getAnnotation(Monotone.class);
        return monotone != null && monotone.value().includes(zone);
    }

    @Override
    public Value apply(Code code, Call call, List<Value> arguments) {
        return emit(code, call.type(), call.position(), arguments);
    }

    /** Emits the call for arguments that are not null. Nested arguments are passed, and returned, as row bytes. */
    public Value emit(Code code, DataType type, int position, List<Value> arguments) {
        List<Expr> passed = new ArrayList<>();
        arguments.forEach(argument -> passed.add(argument.carrier(code)));
        if (cost >= COSTLY && !passed.isEmpty() && passed.get(0).type() == Slice.class) {
            // One row may hold a long chain of calls on a huge value, with no loop between them.
            passed.set(0, code.let("argument", passed.get(0)));
            code.run(code.state().cancellation(), "checkBefore", passed.get(0));
        }
        Class<?>[] parameters = method.getParameterTypes();
        for (Object constant : constants) {
            passed.add(constant(code, parameters[passed.size()], constant));
        }
        Expr outcome = null;
        while (passed.size() < parameters.length) {
            Expr supplied = supply(code, parameters[passed.size()]);
            outcome = supplied.type() == Outcome.class ? supplied : outcome;
            passed.add(supplied);
        }
        if (canFail()) {
            code.at(position);
        }
        Value result = Value.of(code, type, new Expr.Call(method, passed));
        return outcome == null ? result : result.withNull(code.let("isNull", Exprs.invoke(outcome, "takeNull")));
    }

    private static Expr constant(Code code, Class<?> parameter, Object value) {
        return parameter.isPrimitive()
                ? new Expr.Constant(parameter, value)
                : code.state().constant(parameter, value);
    }

    private <T> Expr supply(Code code, Class<T> parameter) {
        if (parameter == Slice.class) {
            return code.state().slice();
        }
        if (parameter == Int128.class) {
            return code.state().wide();
        }
        if (parameter == Cancellation.class) {
            return code.state().cancellation();
        }
        if (parameter == Outcome.class) {
            // It is read straight after each call, so one serves them all.
            return code.state()
                    .once(
                            List.of(Outcome.class, raises),
                            () -> code.state().object(Outcome.class, "outcome", environment -> new Outcome(raises)));
        }
        Constructor<?> constructor = parameter.getConstructors()[0];
        Class<?>[] wanted = constructor.getParameterTypes();
        return code.state().object(parameter, "helper", environment -> {
            Object[] arguments = Arrays.stream(wanted)
                    .map(type -> type == ZoneId.class ? zone : environment.get(Cancellation.KEY))
                    .toArray();
            try {
                return parameter.cast(constructor.newInstance(arguments));
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError("cannot make a " + parameter, failure);
            }
        });
    }
}
