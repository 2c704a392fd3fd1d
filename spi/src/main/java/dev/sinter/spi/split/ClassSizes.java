package dev.sinter.spi.split;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The sizes that the JVM limits, as read from a class file.
 *
 * @param constants the slots of the constant pool that are in use
 * @param methods the methods that have code, in the file's order
 */
public record ClassSizes(int constants, List<MethodSize> methods) {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final byte[] CODE = "Code".getBytes(StandardCharsets.US_ASCII);

    public ClassSizes {
        methods = List.copyOf(methods);
    }

    /** A method's name, and the length of its bytecode. */
    public record MethodSize(String name, int codeBytes) {}

    /** Measures a well-formed class file. */
    public static ClassSizes of(byte[] classFile) {
        ByteBuffer file = ByteBuffer.wrap(classFile).position(8); // past the magic number and the version
        int[] texts = readPool(file);
        skip(file, 6); // access flags, this class and its superclass
        skip(file, 2 * file.getChar()); // interfaces
        readMembers(file, texts); // fields, which have no code
        return new ClassSizes(texts.length - 1, readMembers(file, texts));
    }

    /** Returns the length of the longest method's bytecode. */
    public int largestMethodBytes() {
        int largest = 0;
        for (MethodSize method : methods) {
            largest = Math.max(largest, method.codeBytes());
        }
        return largest;
    }

    /** Returns where each slot's content begins. */
    private static int[] readPool(ByteBuffer file) {
        int[] positions = new int[file.getChar()];
        int slot = 1;
        while (slot < positions.length) {
            int tag = file.get();
            positions[slot] = file.position();
            skip(file, tag == UTF8 ? file.getChar() : constantBytes(tag));
            slot += tag == LONG || tag == DOUBLE ? 2 : 1;
        }
        return positions;
    }

    /** The tags are those of the JVM specification, section 4.4. */
    private static int constantBytes(int tag) {
        return switch (tag) {
            case 7, 8, 16, 19, 20 -> 2;
            case 15 -> 3;
            case 3, 4, 9, 10, 11, 12, 17, 18 -> 4;
            case LONG, DOUBLE -> 8;
            default -> throw new IllegalArgumentException("A class file has a constant of the unknown kind " + tag);
        };
    }

    private static List<MethodSize> readMembers(ByteBuffer file, int[] texts) {
        List<MethodSize> sizes = new ArrayList<>();
        for (int members = file.getChar(); members > 0; members--) {
            skip(file, 2); // access flags
            int name = texts[file.getChar()];
            skip(file, 2); // descriptor
            for (int attributes = file.getChar(); attributes > 0; attributes--) {
                boolean isCode = Arrays.equals(CODE, text(file, texts[file.getChar()]));
                int length = file.getInt();
                if (isCode) {
                    int codeBytes = file.getInt(file.position() + 4); // after the sizes of the stack and the locals
                    sizes.add(new MethodSize(new String(text(file, name), StandardCharsets.UTF_8), codeBytes));
                }
                skip(file, length);
            }
        }
        return sizes;
    }

    private static byte[] text(ByteBuffer file, int position) {
        byte[] text = new byte[file.getChar(position)];
        file.get(position + 2, text);
        return text;
    }

    private static void skip(ByteBuffer file, int bytes) {
        file.position(file.position() + bytes);
    }
}
