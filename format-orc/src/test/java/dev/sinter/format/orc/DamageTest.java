package dev.sinter.format.orc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bad file ends in an error that names it, and in nothing else. */
class DamageTest {
    private static final TypeDescription TYPE = TypeDescription.fromString(
            "struct<id:int,s:string,d:decimal(30,2),t:timestamp,a:array<struct<x:double,m:map<string,boolean>>>>");

    @TempDir
    Path folder;

    private byte[] sound(String codec) throws IOException {
        RandomData data = new RandomData(new Random(5));
        List<Supplier<Object>> columns =
                TYPE.getChildren().stream().map(data::values).toList();
        List<List<Object>> rows = Stream.generate(
                        () -> columns.stream().map(Supplier::get).toList())
                .limit(1500)
                .toList();
        return Files.readAllBytes(OrcFiles.write(folder.resolve("sound.orc"), TYPE, rows, "orc.compress", codec));
    }

    /** Decodes everything, without making values of it. */
    private void read(byte[] bytes) throws IOException {
        Table table = Scanned.table(Files.write(folder.resolve("bad.orc"), bytes));
        ScanFilter filter = table.schema().size() > 0 ? new ScanFilter.IsNotNull(List.of(0)) : Scanned.NO_FILTER;
        for (Split split :
                table.splits(new ScanRequest(table.schema(), Need.ALL, filter).withParallelism(2), count -> {})) {
            try (BatchReader reader = split.open(count -> {})) {
                while (reader.next() > 0) {}
            }
        }
    }

    private void assertRefused(byte[] bytes, String reason) {
        SinterException error = assertThrows(SinterException.class, () -> read(bytes));
        assertEquals("FAILED_READ_FILE", error.condition());
        assertTrue(error.getMessage().contains("bad.orc: " + reason), error.getMessage());
    }

    @Test
    void saysThatOtherFilesAreNotOrc() {
        for (String text : List.of("x", "id,name\n1,one\n", "PAR1" + "\0".repeat(9000) + "PAR1")) {
            assertRefused(text.getBytes(StandardCharsets.UTF_8), "it is not an ORC file");
        }
    }

    @Test
    void saysThatAFileIsCutShort() throws IOException {
        byte[] bytes = sound("zstd");
        for (int length : new int[] {3, 100, bytes.length / 2, bytes.length - 1}) {
            assertRefused(Arrays.copyOf(bytes, length), "it is cut short");
        }
    }

    @Test
    void checksWhatTheFooterClaims() throws IOException {
        Map<String, Consumer<OrcProto.Footer.Builder>> changes = Map.of(
                "a stripe lies outside", footer -> footer.getStripesBuilder(0).setDataLength(1L << 40),
                "its stripes and its footer disagree",
                        footer -> footer.getStripesBuilder(0).setNumberOfRows(1L << 50),
                "its types do not form a tree",
                        footer -> footer.getTypesBuilder(0).setSubtypes(0, 0),
                "a stream ends before",
                        footer -> footer.setNumberOfRows(1L << 50)
                                .getStripesBuilder(0)
                                .setNumberOfRows(1L << 50));
        for (Map.Entry<String, Consumer<OrcProto.Footer.Builder>> change : changes.entrySet()) {
            Path file = Files.write(folder.resolve("changed.orc"), sound("none"));
            OrcFiles.changeFooter(file, change.getValue());
            assertRefused(Files.readAllBytes(file), change.getKey());
        }
    }

    /** ORC has no checksums, so a changed byte may also just change a value. */
    @ParameterizedTest
    @ValueSource(strings = {"none", "zlib", "snappy", "zstd"})
    void survivesDamage(String codec) throws IOException {
        byte[] sound = sound(codec);
        Random random = new Random(codec.hashCode());
        int refused = 0;
        for (int i = 0; i < Integer.getInteger("damages", 300); i++) {
            try {
                read(damaged(sound, random));
            } catch (SinterException e) {
                assertTrue(e.getMessage().contains("bad.orc"), e.getMessage());
                assertFalse(e.getCause() instanceof Error, e.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 100, "refused only " + refused);
    }

    /** Cuts a file, flips a bit or overwrites a few bytes. Half of the damage is near the end, where the sizes are. */
    private static byte[] damaged(byte[] sound, Random random) {
        byte[] bytes = sound.clone();
        int at = bytes.length - 1 - random.nextInt(random.nextBoolean() ? bytes.length : 800);
        switch (random.nextInt(4)) {
            case 0 -> bytes = Arrays.copyOf(bytes, at);
            case 1 -> bytes[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            default ->
                Arrays.fill(bytes, at, Math.min(bytes.length, at + 1 + random.nextInt(5)), (byte) random.nextInt());
        }
        return bytes;
    }
}
