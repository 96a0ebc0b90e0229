import java.util.Scanner;

/** A wrong solution to meow: its groups never grow to the left. */
public class Rightwards {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] times = new int[n + 1];
        int[] cats = new int[n + 1];
        for (int cat = 0; cat < n; cat++) {
            times[cat] = in.nextInt();
            cats[times[cat]] = cat;
        }
        for (int time = 1; time <= n; time++) {
            for (int cat = cats[time], last = 0; times[cat] > last; cat++) {
                last = times[cat];
                times[cat] = 0;
                System.out.print(last + " ");
            }
        }
    }
}
