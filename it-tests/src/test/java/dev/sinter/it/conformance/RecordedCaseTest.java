package dev.sinter.it.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A comparison that lets a wrong answer through would blind every recorded case. */
class RecordedCaseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int    | [[1],[2]] | [[2],[1]]             | true
            int    | [[1],[2]] | [[1],[1]]             | false
            int    | [[1]]     | [[1],[1]]             | false
            int    | [[1]]     | [[1.0]]               | false
            string | [[null]]  | [["null"]]            | false
            double | [[1.0]]   | [[1.000000000000001]] | true
            double | [[1.0]]   | [[1.000000001]]       | false
            double | [[0.0]]   | [[-0.0]]              | false
            float  | [[0.1]]   | [[0.100000001]]       | true
            """)
    void comparesRows(String type, String recorded, String answered, boolean same) {
        RecordedCase recordedCase = new RecordedCase("{\"types\":[\"" + type + "\"],\"rows\":" + recorded + "}");
        String answer = "{\"columns\":[{\"name\":\"a\",\"type\":\"" + type + "\"}],\"rows\":" + answered + "}";
        assertEquals(same, recordedCase.difference(answer).isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"error":"A"}                                     | {"error":"A"}                                            | true
            {"error":"A"}                                     | {"error":"B"}                                            | false
            {"error":"*"}                                     | {"error":"B"}                                            | true
            {"error":"*"}                                     | {"error":"INTERNAL_ERROR"}                               | false
            {"error":"*"}                                     | {"columns":[],"rows":[]}                                 | false
            {"types":["int"],"rows":[]}                       | {"columns":[{"name":"a","type":"date"}],"rows":[]}       | false
            {"names":["b"],"types":["int"],"rows":[]}         | {"columns":[{"name":"a","type":"int"}],"rows":[]}        | false
            {"ordered":true,"types":["int"],"rows":[[1],[2]]} | {"columns":[{"name":"a","type":"int"}],"rows":[[2],[1]]} | false
            """)
    void comparesErrorsColumnsAndOrder(String recorded, String answer, boolean same) {
        assertEquals(same, new RecordedCase(recorded).difference(answer).isEmpty());
    }
}
