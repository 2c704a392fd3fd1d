package dev.sinter.engine.function.hash;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Checksums and cryptographic digests. Each call in a statement has an instance, which keeps its digester. */
public final class Digests {
    private static final String OF_BYTES = "(binary) -> string";
    private static final int LONGEST_BYTES = 64;

    private final byte[] digest = new byte[LONGEST_BYTES];
    private @Nullable MessageDigest digester;

    @SqlFunction(name = "md5", signature = OF_BYTES, doc = "The MD5 digest of bytes, in hexadecimal.")
    public static Slice md5(Slice value, Slice result, Digests digests) {
        return digests.inHex("MD5", value, result);
    }

    @SqlFunction(
            name = {"sha1", "sha"},
            signature = OF_BYTES,
            doc = "The SHA-1 digest of bytes, in hexadecimal.")
    public static Slice sha1(Slice value, Slice result, Digests digests) {
        return digests.inHex("SHA-1", value, result);
    }

    @SqlFunction(
            name = "sha2",
            signature = "(binary, int) -> string",
            doc = "The SHA-2 digest of 224, 256 (or 0), 384 or 512 bits, in hexadecimal; null for another length.")
    public static Slice sha2(Slice value, int bits, Slice result, Digests digests, Outcome outcome) {
        return switch (bits) {
            case 224 -> digests.inHex("SHA-224", value, result);
            case 0, 256 -> digests.inHex("SHA-256", value, result);
            case 384 -> digests.inHex("SHA-384", value, result);
            case 512 -> digests.inHex("SHA-512", value, result);
            default -> outcome.none(result);
        };
    }

    @SqlFunction(name = "crc32", signature = "(binary) -> bigint", doc = "The CRC-32 checksum of bytes.")
    public static long crc32(Slice value, CRC32 checksum) {
        checksum.reset();
        checksum.update(value.bytes(), value.offset(), value.length());
        return checksum.getValue();
    }

    private Slice inHex(String algorithm, Slice value, Slice result) {
        int length;
        try {
            if (digester == null || !digester.getAlgorithm().equals(algorithm)) {
                digester = MessageDigest.getInstance(algorithm);
            }
            digester.update(value.bytes(), value.offset(), value.length());
            length = digester.digest(digest, 0, digest.length);
        } catch (NoSuchAlgorithmException | DigestException unavailable) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "This JVM cannot compute " + algorithm + ". Check its security providers.",
                    unavailable);
        }
        byte[] text = result.allocate(2L * length);
        for (int i = 0; i < length; i++) {
            text[2 * i] = (byte) HexFormat.of().toHighHexDigit(digest[i]);
            text[2 * i + 1] = (byte) HexFormat.of().toLowHexDigit(digest[i]);
        }
        return result;
    }
}
