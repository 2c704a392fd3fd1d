package dev.sinter.types;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sinter.SinterException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypeParsingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Byte | tinyint
            SHORT | smallint
            integer | int
            long | bigint
            real | float
            dec | decimal(10,0)
            numeric(5) | decimal(5,0)
            decimal(38, 38) | decimal(38,38)
            varchar(3) | string
            timestamp_ltz | timestamp
            timestamp without time zone | timestamp_ntz
            timestamp with local time zone | timestamp
            INTERVAL YEAR TO MONTH | interval year to month
            interval hour | interval hour
            array<array<array<array<void>>>> | array<array<array<array<void>>>>
            map<struct<>, struct< >> | map<struct<>,struct<>>
            struct<A int NOT NULL COMMENT 'x', `b ``c`: map<date,binary>, 1st:char(1)> | struct<A:int,b `c:map<date,binary>,1st:string>
            """)
    void readsTypesAndPrintsThemBack(String ddl, String expected) {
        DataType type = DataType.parse(ddl);
        assertEquals(expected, type.toString());
        assertEquals(type, DataType.parse(type.toDdl()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            array<whole> | UNSUPPORTED_DATATYPE | 6
            int(3) | UNSUPPORTED_DATATYPE | 0
            array | INCOMPLETE_TYPE_DEFINITION | 0
            varchar | DATATYPE_MISSING_SIZE | 0
            decimal(39) | DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION | 0
            decimal(2,3) | DECIMAL_SCALE_EXCEEDS_PRECISION | 0
            decimal(99999999999) | PARSE_SYNTAX_ERROR | 8
            map<int> | PARSE_SYNTAX_ERROR | 7
            array<int | PARSE_SYNTAX_ERROR | 9
            array<int>> | PARSE_SYNTAX_ERROR | 10
            interval month to year | PARSE_SYNTAX_ERROR | 18
            string collate unicode_ci_cs | COLLATION_INVALID_NAME | 0
            int collate unicode | PARSE_SYNTAX_ERROR | 4
            """)
    void refusesWhatIsNoType(String ddl, String condition, int position) {
        SinterException error = assertThrows(SinterException.class, () -> DataType.parse(ddl));
        assertEquals(condition, error.condition());
        assertEquals(position, error.position().orElseThrow());
    }

    @Test
    void readsSchemasInBothForms() {
        StructType schema = StructType.of(
                StructField.of("id", DataType.BIGINT), StructField.of("struct", ArrayType.of(DataType.STRING)));
        assertEquals(schema, StructType.parse("id BIGINT NOT NULL, struct ARRAY<STRING> COMMENT 'tags'"));
        assertEquals(schema, StructType.parse(schema.toDdl()));
        assertThrows(SinterException.class, () -> StructType.parse("id BIGINT,"));
    }

    @Test
    void boundedStringsDifferByKeywordAndLength() {
        assertEquals("array<varchar(3)>", ArrayType.of(VarcharType.of(3)).toDdl());
        assertEquals(CharType.of(3), CharType.of(3));
        assertNotEquals(CharType.of(3), CharType.of(4));
        assertNotEquals(CharType.of(3), VarcharType.of(3));
        assertThrows(SinterException.class, () -> CharType.of(-1));
        assertThrows(SinterException.class, () -> VarcharType.of(-1));
    }

    @Test
    void typesOfOneHashMayDiffer() {
        DataType first = DataType.parse("map<int, array<struct<Aa: int>>>");
        DataType second = DataType.parse("map<int, array<struct<BB: int>>>");
        assertEquals(first.hashCode(), second.hashCode());
        assertNotEquals(first, second);
    }

    @Test
    void nestsToTheLimitOnASmallStack() throws Exception {
        String deepest = "array<struct<a:".repeat(2000) + "int" + ">>".repeat(2000);
        FutureTask<String> task = new FutureTask<>(() -> DataType.parse(deepest).toDdl());
        new Thread(null, task, "small stack", 160 * 1024).start();
        assertEquals(deepest, task.get());
        assertEquals(
                "NESTING_TOO_DEEP",
                assertThrows(SinterException.class, () -> DataType.parse("array<" + deepest + ">"))
                        .condition());
    }
}
