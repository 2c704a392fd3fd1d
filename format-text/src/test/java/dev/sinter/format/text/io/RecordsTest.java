package dev.sinter.format.text.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.io.InputFile;
import dev.sinter.spi.format.Storage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsTest {
    private static final TextLayout LAYOUT = TextLayout.of(new FileOptions(Map.of()), true);
    private static final List<String> LINE_ENDS = List.of("\n", "\r", "\r\n");

    @TempDir
    Path folder;

    @Test
    void anyRangesGiveEachLineOnce() throws IOException {
        Random random = new Random(1);
        for (int longest : new int[] {1, 3, 40, 200_000}) {
            StringBuilder text = new StringBuilder();
            while (text.length() < 2_000 * Math.min(longest, 300)) {
                text.append("x".repeat(random.nextInt(longest))).append(LINE_ENDS.get(random.nextInt(3)));
            }
            List<String> lines = new ArrayList<>();
            try (InputFile file = open(Files.writeString(folder.resolve("lines"), text.append("last")))) {
                TextInput input = new TextInput(file, LAYOUT);
                for (long start = 0, end; start < file.size(); start = end) {
                    end = start + 1 + random.nextInt(text.length() / 100);
                    try (Records records = input.records(input.lineEnds(), new FileRange(start, end, 0))) {
                        while (records.next()) {
                            lines.add(Bytes.text(records.bytes(), records.start(), records.length()));
                        }
                    }
                }
                assertTrue(input.tooLong(file.size() - 4).getMessage().contains("line " + lines.size() + ":"));
            }
            assertEquals(text.toString().lines().toList(), lines);
        }
    }

    @Test
    void aLineWithoutEndIsRefusedInBoundedMemory() throws IOException {
        Path path = folder.resolve("endless.zst");
        try (OutputStream out = Codec.ZSTD.compress(Files.newOutputStream(path))) {
            out.write('\n');
            byte[] block = new byte[1 << 20];
            for (long size = 0; size <= 2L * TextInput.MAX_RECORD_BYTES; size += block.length) {
                out.write(block);
            }
        }
        try (InputFile file = open(path)) {
            TextInput input = new TextInput(file, LAYOUT);
            try (Records records = input.records(input.lineEnds(), input.whole())) {
                assertTrue(records.next());
                String message =
                        assertThrows(SinterException.class, records::next).getMessage();
                assertTrue(message.contains("endless.zst, line 2: the record is longer than"), message);
            }
        }
    }

    private static InputFile open(Path path) throws IOException {
        Storage storage = Storage.of(path.getFileSystem());
        return new InputFile(storage, storage.find(Storage.locationOf(path)).orElseThrow(), bytes -> {});
    }
}
