package dev.sinter.engine.function.hash;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.stream.IntStream;

/** The functions that encrypt and decrypt with AES. */
public final class AesFunctions {
    private static final String DECRYPTS =
            "(binary, key binary, mode string = 'GCM', padding string = 'DEFAULT', aad binary = '') -> binary";

    private AesFunctions() {}

    @SqlFunction(
            name = "aes_encrypt",
            signature =
                    "(binary, key binary, mode string = 'GCM', padding string = 'DEFAULT', iv binary = '', aad binary = '') -> binary",
            doc =
                    "The bytes encrypted in the mode GCM, CBC or ECB. The first two start with their IV, which is random unless it is given.")
    static Term encrypt(Invocation call) {
        List<Term> arguments = arguments(call, 6);
        MethodCall method = call.method(Aes.class, "encrypt");
        Literal mode = call.binder().nonNullConstant(arguments.get(2));
        Literal iv = call.binder().nonNullConstant(arguments.get(4));
        boolean repeats = (mode != null && mode.stringValue().equalsIgnoreCase("ECB"))
                || (iv != null && !iv.stringValue().isEmpty());
        return call.apply(repeats ? method : new FreshIv(method, 0), DataType.BINARY, arguments);
    }

    @SqlFunction(name = "aes_decrypt", signature = DECRYPTS, doc = "The bytes that aes_encrypt was given.")
    static Term decrypt(Invocation call) {
        return call.apply(
                call.method(Aes.class, "decrypt").raising(true).failing(false), DataType.BINARY, arguments(call, 5));
    }

    @SqlFunction(name = "try_aes_decrypt", signature = DECRYPTS, doc = "As aes_decrypt, but null in place of an error.")
    static Term tryDecrypt(Invocation call) {
        return call.apply(
                call.method(Aes.class, "decrypt").raising(false).failing(false), DataType.BINARY, arguments(call, 5));
    }

    private static List<Term> arguments(Invocation call, int count) {
        call.arity(2, count);
        Literal noBytes = new Literal(DataType.BINARY, new Slice());
        List<Literal> defaults = List.of(noBytes, noBytes, Literal.of("GCM"), Literal.of("DEFAULT"), noBytes, noBytes);
        return IntStream.range(0, count)
                .mapToObj(i -> call.argumentOr(i, defaults.get(i)))
                .toList();
    }

    /** Keeps a result from being used for another row, which would show that their texts are equal. */
    private record FreshIv(MethodCall method, int site) implements Lowering.Strict {
        @Override
        public String label() {
            return method.label();
        }

        @Override
        public boolean isDeterministic() {
            return false;
        }

        @Override
        public Operation writtenAt(int place) {
            return new FreshIv(method, place);
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            return method.apply(code, call, arguments);
        }
    }
}
