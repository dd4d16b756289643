public class Puzzle {
    static boolean Solvable(int start,int[] squares,int[] copy) {
        if(start<0||start>=squares.length||copy[start]==-1) return false;
        if(copy[start]==0) return true;
        copy[start]=-1;
        return Solvable(start+squares[start],squares,copy)||Solvable(start-squares[start],squares,copy);
    }
    public static void main(String[] a) { int[] s={3,1,2,3,0}; System.out.println(Solvable(0,s,s.clone())); }
}
