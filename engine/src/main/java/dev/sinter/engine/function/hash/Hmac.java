package dev.sinter.engine.function.hash;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import java.security.GeneralSecurityException;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Keyed digests. Each call in a statement has an instance, which stays ready for the last key and algorithm. */
public final class Hmac {
    private static final Pattern ALGORITHMS = Pattern.compile("MD5|SHA-?(1|224|256|384|512)");

    private final Slice lastKey = new Slice();
    private final Slice lastAlgorithm = new Slice();
    private @Nullable Mac mac;

    @SqlFunction(
            name = "hmac",
            signature = "(binary, binary, string = 'SHA-256') -> binary",
            doc =
                    "The HMAC, under the first argument as key, of the second, by MD5, SHA-1, SHA-224, SHA-256, SHA-384 or SHA-512.",
            fails = true)
    public static Slice hmac(Slice key, Slice message, Slice algorithm, Hmac state, Slice result) {
        try {
            Mac mac = state.macFor(key, algorithm);
            mac.update(message.bytes(), message.offset(), message.length());
            mac.doFinal(result.allocate(mac.getMacLength()), 0);
            return result;
        } catch (GeneralSecurityException unavailable) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "This JVM cannot compute an HMAC by " + algorithm + ". Check its security providers.",
                    unavailable);
        }
    }

    private Mac macFor(Slice key, Slice algorithm) throws GeneralSecurityException {
        if (mac != null && key.sameBytes(lastKey) && algorithm.sameBytes(lastAlgorithm)) {
            return mac;
        }
        String name = algorithm.toString().toUpperCase(Locale.ROOT);
        if (!ALGORITHMS.matcher(name).matches()) {
            // The message leaves the value out, as it may be a key in the wrong place.
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "hmac does not know that algorithm. Give MD5, SHA-1, SHA-224, SHA-256, SHA-384 or SHA-512.");
        }
        if (key.length() == 0) {
            throw new SinterException(INVALID_PARAMETER_VALUE, "The key of hmac is empty. Give at least one byte.");
        }
        Mac made = Mac.getInstance("Hmac" + name.replace("-", ""));
        made.init(new SecretKeySpec(key.toArray(), made.getAlgorithm()));
        lastKey.copyFrom(key);
        lastAlgorithm.copyFrom(algorithm);
        mac = made;
        return made;
    }
}
