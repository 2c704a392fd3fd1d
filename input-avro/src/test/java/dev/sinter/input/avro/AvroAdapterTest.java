package dev.sinter.input.avro;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.Transform;
import dev.sinter.avro.AvroSchemas;
import dev.sinter.types.StructType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.specific.SpecificRecord;
import org.apache.avro.util.Utf8;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class AvroAdapterTest {
    private static final Schema SCHEMA = new Schema.Parser().parse("""
            {"type": "record", "name": "Visit", "fields": [
              {"name": "size", "type": {"type": "enum", "name": "Size", "symbols": ["SMALL", "LARGE"]}},
              {"name": "key", "type": {"type": "fixed", "name": "Key", "size": 2}},
              {"name": "id", "type": {"type": "string", "logicalType": "uuid"}},
              {"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}},
              {"name": "wall", "type": {"type": "long", "logicalType": "local-timestamp-micros"}},
              {"name": "time", "type": {"type": "int", "logicalType": "time-millis"}},
              {"name": "count", "type": ["int", "null", "long"]},
              {"name": "either", "type": ["null", "string", {"type": "int", "logicalType": "date"}]}]}""");

    private static final UUID ID = new UUID(1, 2);

    enum Size {
        SMALL,
        LARGE
    }

    /** Holds what a generated class would. */
    private record Specific(List<?> values) implements SpecificRecord {
        @Override
        public Schema getSchema() {
            return SCHEMA;
        }

        @Override
        public Object get(int field) {
            return values.get(field);
        }

        @Override
        public void put(int field, Object value) {
            throw new UnsupportedOperationException();
        }
    }

    @Test
    void schemasMapAsInSpark() {
        assertEquals(StructType.parse("""
                size STRING, key BINARY, id STRING, at TIMESTAMP, wall TIMESTAMP_NTZ, time INT, count BIGINT,
                either STRUCT<member0: STRING, member1: DATE>"""), AvroSchemas.toStruct(SCHEMA));
        Schema chain = new Schema.Parser().parse("""
                {"type": "record", "name": "Link", "fields": [{"name": "next", "type": ["null", "Link"]}]}""");
        assertEquals(
                "UNSUPPORTED_FEATURE",
                assertThrows(SinterException.class, () -> AvroSchemas.toStruct(chain))
                        .condition());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bytebuddy", "janino"})
    void genericAndSpecificRecordsAgree(String backend) {
        Object key = new GenericData.Fixed(SCHEMA.getField("key").schema(), new byte[] {1, 2});
        GenericRecord generic = new GenericData.Record(SCHEMA);
        List<?> raw = List.of(
                new GenericData.EnumSymbol(SCHEMA.getField("size").schema(), "LARGE"),
                key,
                new Utf8(ID.toString()),
                -1500L,
                1L,
                1000,
                7,
                2);
        IntStream.range(0, raw.size()).forEach(i -> generic.put(i, raw.get(i)));
        LocalDateTime wall = LocalDateTime.parse("1970-01-01T00:00:00.000001");
        Specific specific = new Specific(List.of(
                Size.LARGE,
                key,
                ID,
                Instant.ofEpochMilli(-1500),
                wall,
                LocalTime.of(0, 0, 1),
                7L,
                LocalDate.ofEpochDay(2)));
        try (Sinter sinter = Sinter.builder().backend(backend).build()) {
            Transform all = sinter.transform(
                    AvroSchemas.toStruct(SCHEMA),
                    "SELECT size, hex(key), id, at, wall, time, count, either.* FROM input");
            for (Object record : List.of(generic, specific)) {
                assertEquals(
                        Arrays.asList(
                                "LARGE",
                                "0102",
                                ID.toString(),
                                Instant.ofEpochMilli(-1500),
                                wall,
                                1000,
                                7L,
                                null,
                                LocalDate.ofEpochDay(2)),
                        new ArrayList<>(all.evaluateToMaps(record).get(0).values()));
                assertEquals(
                        -1500L,
                        sinter.expression(StructType.parse("AT BIGINT, later INT"), "coalesce(later, at)")
                                .value(record));
            }
            sinter.register("visits", all.inputSchema(), List.of(generic, specific));
            assertEquals(
                    1,
                    sinter.sql("SELECT DISTINCT * FROM visits")
                            .execute()
                            .toList()
                            .size());
            generic.put("count", "seven");
            assertTrue(assertThrows(SinterException.class, () -> all.evaluate(generic))
                    .getMessage()
                    .contains("`count` is of type bigint"));
        }
    }
}
