#include <stdio.h>
#include <stdlib.h>
inline int inside(int i,int n) { return i>=0&&i<n; }
int Solvable(int start,const int *squares,size_t n,unsigned long long seen) {
    if(!inside(start,n)||(seen>>start&1)) return 0;
    if(!squares[start]) return 1;
    seen|=1ULL<<start;
    return Solvable(start+squares[start],squares,n,seen)||Solvable(start-squares[start],squares,n,seen);
}
int main(){ int a[]={1,0}; printf("%d",Solvable(0,a,2,0)); }
