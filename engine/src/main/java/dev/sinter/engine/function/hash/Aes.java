package dev.sinter.engine.function.hash;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** AES by the JDK's ciphers. Each call in a statement has an instance. No message shows a key or a text. */
public final class Aes {
    private static final int TAG_BITS = 128;

    private enum Mode {
        ECB("AES/ECB/PKCS5Padding", "PKCS", 0),
        CBC("AES/CBC/PKCS5Padding", "PKCS", 16),
        GCM("AES/GCM/NoPadding", "NONE", 12);

        final String transformation;
        final String padding;
        final int ivBytes;

        Mode(String transformation, String padding, int ivBytes) {
            this.transformation = transformation;
            this.padding = padding;
            this.ivBytes = ivBytes;
        }
    }

    private static final List<Mode> MODES = List.of(Mode.values());

    private final Map<Mode, Cipher> ciphers = new EnumMap<>(Mode.class);
    private @Nullable SecureRandom random;

    public static Slice encrypt(
            Slice text, Slice key, Slice modeName, Slice padding, Slice iv, Slice aad, Aes aes, Slice result) {
        Mode mode = modeOf(key, modeName, padding);
        if (iv.length() > 0 && mode == Mode.ECB) {
            throw new SinterException(UNSUPPORTED_FEATURE, "The mode ECB takes no IV. Leave it out, or use GCM.");
        }
        if (iv.length() > 0 && iv.length() != mode.ivBytes) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "The IV has " + iv.length() + " bytes. Give " + mode.ivBytes + " for " + mode + ".");
        }
        if (iv.length() > 0 && mode == Mode.GCM) {
            // One cipher refuses to encrypt twice with the same key and IV, which Spark allows.
            aes.ciphers.remove(mode);
        }
        byte[] prefix = iv.length() > 0 || mode == Mode.ECB ? iv.toArray() : aes.randomBytes(mode.ivBytes);
        try {
            Cipher cipher = aes.start(mode, Cipher.ENCRYPT_MODE, key, Slice.of(prefix), aad);
            byte[] target = result.allocate((long) prefix.length + cipher.getOutputSize(text.length()));
            System.arraycopy(prefix, 0, target, 0, prefix.length);
            return result.truncate(
                    prefix.length + cipher.doFinal(text.bytes(), text.offset(), text.length(), target, prefix.length));
        } catch (GeneralSecurityException unavailable) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE,
                    "This JVM cannot encrypt with AES in the mode " + mode + ". Check its security providers.",
                    unavailable);
        }
    }

    public static Slice decrypt(
            Slice sealed, Slice key, Slice modeName, Slice padding, Slice aad, Aes aes, Slice result, Outcome outcome) {
        try {
            return aes.decrypt(sealed, key, modeOf(key, modeName, padding), aad, result);
        } catch (SinterException failure) {
            return outcome.fail(result, () -> failure);
        }
    }

    private Slice decrypt(Slice sealed, Slice key, Mode mode, Slice aad, Slice result) {
        int length = sealed.length() - mode.ivBytes;
        if (length < (mode == Mode.GCM ? TAG_BITS / Byte.SIZE : 0)) {
            throw undecipherable(new GeneralSecurityException("too few bytes"));
        }
        try {
            // Spark does not look at the AAD when it decrypts in a mode that has none.
            Cipher cipher = start(mode, Cipher.DECRYPT_MODE, key, sealed, mode == Mode.GCM ? aad : new Slice());
            byte[] target = result.allocate(cipher.getOutputSize(length));
            return result.truncate(cipher.doFinal(sealed.bytes(), sealed.offset() + mode.ivBytes, length, target, 0));
        } catch (GeneralSecurityException failure) {
            throw undecipherable(failure);
        }
    }

    private static SinterException undecipherable(GeneralSecurityException cause) {
        return new SinterException(
                INVALID_PARAMETER_VALUE,
                "The bytes cannot be decrypted. Check that they are whole, and that the key, the mode and the AAD are those that encrypted them.",
                cause);
    }

    private static Mode modeOf(Slice key, Slice name, Slice padding) {
        if (key.length() != 16 && key.length() != 24 && key.length() != 32) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE, "The AES key has " + key.length() + " bytes. Give 16, 24 or 32.");
        }
        for (Mode mode : MODES) {
            if (spells(name, mode.name()) && (spells(padding, "DEFAULT") || spells(padding, mode.padding))) {
                return mode;
            }
        }
        throw new SinterException(
                UNSUPPORTED_FEATURE,
                "AES does not take that mode and padding. Give GCM with NONE, or CBC or ECB with PKCS.");
    }

    private static boolean spells(Slice text, String capitals) {
        boolean same = text.length() == capitals.length();
        for (int at = 0; same && at < capitals.length(); at++) {
            same = (text.byteAt(at) & ~' ') == capitals.charAt(at);
        }
        return same;
    }

    /** The IV is the first bytes of {@code prefixed}. */
    private Cipher start(Mode mode, int direction, Slice key, Slice prefixed, Slice aad)
            throws GeneralSecurityException {
        if (aad.length() > 0 && mode != Mode.GCM) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, "The mode " + mode + " takes no AAD. Leave it out, or use GCM.");
        }
        Cipher cipher = ciphers.get(mode);
        if (cipher == null) {
            cipher = Cipher.getInstance(mode.transformation);
            ciphers.put(mode, cipher);
        }
        SecretKeySpec secret = new SecretKeySpec(key.bytes(), key.offset(), key.length(), "AES");
        switch (mode) {
            case ECB -> cipher.init(direction, secret);
            case CBC ->
                cipher.init(direction, secret, new IvParameterSpec(prefixed.bytes(), prefixed.offset(), mode.ivBytes));
            case GCM -> {
                cipher.init(
                        direction,
                        secret,
                        new GCMParameterSpec(TAG_BITS, prefixed.bytes(), prefixed.offset(), mode.ivBytes));
                cipher.updateAAD(aad.bytes(), aad.offset(), aad.length());
            }
        }
        return cipher;
    }

    private byte[] randomBytes(int count) {
        if (random == null) {
            random = new SecureRandom();
        }
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}
