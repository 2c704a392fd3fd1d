package dev.sinter.engine.function.user;

import static dev.sinter.ErrorCondition.FAILED_EXECUTE_UDF;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.UserFunction;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.internal.RowConversions;
import dev.sinter.internal.Signatures;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Type;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Calls a user's function for one thread. The arguments come as a row, and the result goes back as a row of one field.
 * A method handle reads each argument by the getter of its class, so primitives are never boxed, and generated code
 * need not see the user's classes.
 */
public final class UserCaller {
    private final UserFunction function;
    private final MethodHandle overRow;

    private final ReusableRow arguments;
    private final RowEncoder encoder;
    private final RowBuffer buffer;
    private final Slice result = new Slice();

    UserCaller(UserFunction function, MethodHandle overRow, InputRules inputs) {
        this.function = function;
        this.overRow = overRow;
        MemoryProvider memory = inputs.memory();
        this.arguments = memory.newReusableRow(StructType.of(function.argumentTypes().stream()
                .map(type -> StructField.of("argument", type))
                .toList()));
        this.encoder = inputs.newEncoder(
                StructType.of(StructField.of(function.name() + "(...)", function.resultType())), Need.ALL);
        this.buffer = memory.newBuffer();
    }

    /** Returns the function as a handle of a row, which gives an object or else the bits of a primitive's slot. */
    static MethodHandle adapt(UserFunction function) {
        try {
            MethodHandle code = function.code();
            int count = code.type().parameterCount();
            for (int i = 0; i < count; i++) {
                code = MethodHandles.filterArguments(code, i, reader(function, i));
            }
            Class<?> returned = code.type().returnType();
            code = MethodHandles.permuteArguments(code, MethodType.methodType(returned, Row.class), new int[count]);
            if (returned == double.class) {
                code = MethodHandles.filterReturnValue(code, staticHandle(Double.class, "doubleToRawLongBits"));
            } else if (returned == float.class) {
                code = MethodHandles.filterReturnValue(code, staticHandle(Float.class, "floatToRawIntBits"));
            }
            return MethodHandles.explicitCastArguments(
                    code, MethodType.methodType(returned.isPrimitive() ? long.class : Object.class, Row.class));
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("a public method is out of reach", impossible);
        }
    }

    private static MethodHandle reader(UserFunction function, int index) throws IllegalAccessException {
        Class<?> parameter = function.code().type().parameterType(index);
        Type declared = function.parameterTypes().get(index);
        MethodHandle getter;
        if (parameter.isPrimitive()) {
            getter = MethodHandles.lookup().unreflect(Methods.only(Row.class, getterOf(parameter)));
        } else if (Signatures.takesAsRead(declared, function.argumentTypes().get(index))) {
            getter = staticHandle(UserCaller.class, "asRead");
        } else {
            getter = MethodHandles.insertArguments(staticHandle(UserCaller.class, "converted"), 2, declared);
        }
        return MethodHandles.explicitCastArguments(
                MethodHandles.insertArguments(getter, 1, index), MethodType.methodType(parameter, Row.class));
    }

    private static String getterOf(Class<?> primitive) {
        if (primitive == boolean.class) {
            return "getBoolean";
        }
        return primitive == double.class || primitive == float.class ? "getDouble" : "getLong";
    }

    private static MethodHandle staticHandle(Class<?> owner, String name) throws IllegalAccessException {
        return MethodHandles.lookup().unreflect(Methods.only(owner, name));
    }

    public static @Nullable Object asRead(Row row, int index) {
        return row.get(index);
    }

    public static @Nullable Object converted(Row row, int index, Type parameter) {
        return RowConversions.toJava(row.get(index), parameter, "argument " + (index + 1));
    }

    public Slice call(Slice row) {
        arguments.pointTo(row.bytes(), row.offset(), row.length());
        buffer.truncate(0);
        try {
            if (overRow.type().returnType() == long.class) {
                long bits = (long) overRow.invokeExact((Row) arguments);
                buffer.putLong(buffer.startRow(1), 1, bits);
            } else {
                Object value = (Object) overRow.invokeExact((Row) arguments);
                encoder.encode(Collections.singletonList(value), buffer);
            }
        } catch (OutOfMemoryError exhausted) {
            throw exhausted;
        } catch (Throwable thrown) {
            throw new SinterException(
                    FAILED_EXECUTE_UDF, "The function " + function.name() + " failed: " + thrown, thrown);
        }
        return result.set(buffer.array(), 0, buffer.size());
    }
}
