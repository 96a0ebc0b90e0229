// Safe Dictator Sort, in O(N log N). From Programmeringsolympiaden 2026, by Joshua Andersson.
//
// One sweep makes all the passes at once. Call what a pass keeps a run: each value joins the first
// run whose last value is smaller, or else starts a new one. The runs' last values never rise from
// one run to the next, so binary search finds that run.

import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer words = new StringTokenizer(in.readLine());

        List<StringBuilder> runs = new ArrayList<>(); // each as its line of the answer
        int[] last = new int[n];
        for (int i = 0; i < n; i++) {
            int value = Integer.parseInt(words.nextToken());
            int low = 0, high = runs.size();
            while (low < high) {
                int middle = (low + high) / 2;
                if (last[middle] >= value) low = middle + 1;
                else high = middle;
            }
            if (low == runs.size()) runs.add(new StringBuilder().append(value));
            else runs.get(low).append(' ').append(value);
            last[low] = value;
        }

        System.out.println(String.join("\n", runs));
    }
}
