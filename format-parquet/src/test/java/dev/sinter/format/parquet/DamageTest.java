package dev.sinter.format.parquet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import dev.sinter.SinterException;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import dev.sinter.format.parquet.shaded.parquet.format.ConvertedType;
import dev.sinter.format.parquet.shaded.parquet.format.DataPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.DictionaryPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.FieldRepetitionType;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.PageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.PageType;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.shaded.parquet.format.SchemaElement;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.types.StructType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file gets an error that names it, in the small heap that the build gives these tests. */
class DamageTest {
    private static final byte[] SMALL = Written.file(
            "id INT, tags MAP<STRING, ARRAY<INT>>",
            40,
            i -> List.of((long) i, List.of(List.of(Written.text("k" + i % 2), Collections.nCopies(i % 3, 1L)))));

    private static final int HUGE = Integer.MAX_VALUE - 100;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 20));
    }

    @Test
    void refusesAFileThatIsCutAnywhere() {
        for (int length = 1; length < SMALL.length; length++) {
            refuses(Arrays.copyOf(SMALL, length), "");
        }
    }

    @Test
    void findsAChangedByteOfAPageByItsChecksum() throws IOException {
        ColumnMetaData chunk =
                Footers.of(SMALL).getRow_groups().get(0).getColumns().get(0).getMeta_data();
        byte[] changed = SMALL.clone();
        changed[(int) (chunk.getData_page_offset() + chunk.getTotal_compressed_size()) - 1] ^= 1;
        refuses(changed, "column id has a page that does not match its checksum");
    }

    /** These files have no checksums, so a change may pass as other values. The vectors must be sound even then. */
    @ParameterizedTest
    @MethodSource("seeds")
    void refusesOrReadsAFileWithRandomChanges(long seed) throws IOException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        RandomColumn root = RandomColumn.rows(random);
        List<Object> rows = Stream.generate(root::next).limit(60).toList();
        byte[] sound = random.nextInt(4) > 0
                ? ForeignFile.of(random, root, List.of(rows))
                : Written.file((StructType) root.type, rows.size(), rows::get, "parquet.page.row.count.limit", "10");
        int refused = 0;
        for (int i = 0; i < 100; i++) {
            byte[] file = sound.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int start = random.nextInt(file.length);
                Arrays.fill(file, start, Math.min(file.length, start + 1 + random.nextInt(2) * 4), (byte)
                        (random.nextBoolean() ? 0xff : random.nextInt(256)));
            }
            ScanRequest request = new ScanRequest(
                    (StructType) root.type,
                    Need.ALL,
                    RandomFilter.of(random, (StructType) root.type, rows, 1).filter());
            try {
                Scanned.of(file, request, Settings.DEFAULTS);
            } catch (SinterException e) {
                assertTrue(
                        Set.of("FAILED_READ_FILE", "UNSUPPORTED_FEATURE").contains(e.condition())
                                && e.getMessage().contains(MemoryFile.NAME),
                        e.getMessage());
                refused++;
            }
        }
        assertTrue(refused > 0);
    }

    @Test
    void checksTheSizesThatAFooterClaims() {
        // Field 2 as a list of two billion structs, and field 6 as a string of two billion bytes.
        refuses(Footers.append(new byte[4], HexFormat.of().parseHex("29fc80808080077f")), "its footer is damaged");
        refuses(Footers.append(new byte[4], HexFormat.of().parseHex("68f0ffffff0700")), "its footer is damaged");
        byte[] longer = SMALL.clone();
        Words.putInt(longer, longer.length - 8, HUGE);
        refuses(longer, "its footer lies outside the file");
    }

    @ParameterizedTest
    @ValueSource(bytes = {(byte) 0xfc, 0x19})
    void refusesUnknownFieldsThatNestWithoutEnd(byte opening) {
        byte[] footer = new byte[200_000];
        Arrays.fill(footer, opening);
        refuses(Footers.append(new byte[4], footer), "its footer is damaged");
    }

    @Test
    void refusesASchemaThatIsNoTreeOrTooDeep() throws IOException {
        SchemaElement group = new SchemaElement("g")
                .setRepetition_type(FieldRepetitionType.OPTIONAL)
                .setNum_children(1);
        refuses(
                Footers.change(SMALL, footer -> footer.setSchema(Collections.nCopies(20_000, group))),
                "nests more than 500 deep");
        refuses(
                Footers.change(SMALL, footer -> footer.getSchema().get(0).setNum_children(HUGE)),
                "its schema lacks a field");
        refuses(
                Footers.change(SMALL, footer -> footer.getSchema().get(0).setNum_children(1)),
                "its schema is not one tree");
    }

    @Test
    void comparesTheCountsOfRows() throws IOException {
        refuses(
                Footers.change(SMALL, footer -> footer.getRow_groups().get(0).setNum_rows(1L << 60)),
                "column id does not fit its row group");
        refuses(
                onePage(FieldRepetitionType.REQUIRED, 9, CompressionCodec.UNCOMPRESSED, data(1, 4), "01000000"),
                "column c ends before its row group does");
    }

    @Test
    void checksTheSizesThatAPageClaims() throws IOException {
        FieldRepetitionType required = FieldRepetitionType.REQUIRED;
        refuses(onePage(required, 1, CompressionCodec.ZSTD, data(1, HUGE), "00000000"), "claims to expand to");
        refuses(onePage(required, 1, CompressionCodec.ZSTD, data(1, HUGE), "00".repeat(100_000)), "MB of memory");
        refuses(
                onePage(required, HUGE, CompressionCodec.UNCOMPRESSED, data(HUGE, 4), "01000000"),
                "a page ends before its values do");
        PageHeader dictionary = new PageHeader(PageType.DICTIONARY_PAGE, 4, 0)
                .setDictionary_page_header(new DictionaryPageHeader(HUGE, Encoding.PLAIN));
        refuses(onePage(required, 1, CompressionCodec.UNCOMPRESSED, dictionary, "01000000"), "more values than bytes");

        // A few kilobytes of zeros are ten million values, whose vector would take half of the heap.
        dictionary
                .setUncompressed_page_size(40_000_000)
                .getDictionary_page_header()
                .setNum_values(10_000_000);
        String zeros = HexFormat.of().formatHex(Zstd.compress(new byte[40_000_000], 1));
        refuses(onePage(required, 1, CompressionCodec.ZSTD, dictionary, zeros), "dictionaries of its columns take");
    }

    @Test
    void refusesOneRowOfBillionsOfElements() throws IOException {
        // The levels are one entry that starts a row, and a run of a billion that continue it.
        byte[] file = onePage(
                FieldRepetitionType.REPEATED,
                1,
                CompressionCodec.UNCOMPRESSED,
                data(1 << 30, 0),
                "08000000" + "0200" + "808080800801" + "06000000" + "808080800801");
        refuses(file, "one row takes more than");
    }

    @Test
    void refusesValuesThatTheirTypeCannotHold() throws IOException {
        byte[] decimals = Written.file(
                "a DECIMAL(9,0), b DECIMAL(38,0)",
                1,
                i -> List.of(-1000L, BigInteger.TEN.pow(20).negate()));
        refuses(
                Footers.change(
                        decimals,
                        footer -> footer.getSchema()
                                .get(1)
                                .getLogicalType()
                                .getDECIMAL()
                                .setPrecision(3)),
                "column a has a value that is no decimal(3,0)");
        refuses(
                Footers.change(
                        decimals,
                        footer -> footer.getSchema()
                                .get(2)
                                .getLogicalType()
                                .getDECIMAL()
                                .setPrecision(20)),
                "column b has a value that is no decimal(20,0)");
        refuses(
                Footers.change(
                        decimals,
                        footer -> footer.getSchema()
                                .get(2)
                                .getLogicalType()
                                .getDECIMAL()
                                .setPrecision(18)),
                "column b has a value that is no decimal(18,0)");
    }

    @Test
    void refusesANullKey() throws IOException {
        byte[] elements = Written.file("m ARRAY<INT>", 1, i -> List.of(Collections.singletonList(null)));
        byte[] map = Footers.change(elements, footer -> {
            // The chunk of the elements serves as the keys and as the values.
            footer.getSchema().get(1).setConverted_type(ConvertedType.MAP).unsetLogicalType();
            footer.getSchema().get(2).setNum_children(2);
            footer.addToSchema(footer.getSchema().get(3));
            footer.getRow_groups()
                    .get(0)
                    .addToColumns(footer.getRow_groups().get(0).getColumns().get(0));
        });
        refuses(map, "has a null key");
    }

    private static PageHeader data(int entries, int size) {
        return new PageHeader(PageType.DATA_PAGE, size, 0)
                .setData_page_header(new DataPageHeader(entries, Encoding.PLAIN, Encoding.RLE, Encoding.RLE));
    }

    /** Returns a file with one column of integers, whose chunk is one page. */
    private static byte[] onePage(
            FieldRepetitionType repetition, int rows, CompressionCodec codec, PageHeader header, String body)
            throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(new byte[4]);
        out.writeBytes(Thrift.toBytes(header.setCompressed_page_size(body.length() / 2)));
        out.writeBytes(HexFormat.of().parseHex(body));
        ColumnMetaData chunk = new ColumnMetaData(
                Type.INT32,
                List.of(),
                List.of("c"),
                codec,
                repetition == FieldRepetitionType.REPEATED ? HUGE : rows,
                0,
                out.size() - 4,
                4);
        List<SchemaElement> schema = List.of(
                new SchemaElement("root").setNum_children(1),
                new SchemaElement("c").setType(Type.INT32).setRepetition_type(repetition));
        return Footers.append(
                out.toByteArray(),
                new FileMetaData(
                        1,
                        schema,
                        rows,
                        List.of(new RowGroup(List.of(new ColumnChunk().setMeta_data(chunk)), 0, rows))));
    }

    private static void refuses(byte[] file, String why) {
        SinterException error = assertThrows(SinterException.class, () -> Scanned.of(file));
        assertEquals("FAILED_READ_FILE", error.condition());
        assertTrue(
                error.getMessage().contains(MemoryFile.NAME)
                        && error.getMessage().contains(why),
                error.getMessage());
    }
}
