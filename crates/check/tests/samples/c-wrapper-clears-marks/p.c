#include <stdio.h>
#define MAX 100
int visited[MAX];
int Solvable(int start,int squares[],int n);
void reset(void) { for(int i=0;i<MAX;i++) visited[i]=0; }
int solve(int start,int squares[],int n) { reset(); return Solvable(start,squares,n); }
int Solvable(int start,int squares[],int n) {
    if(start<0||start>=n||visited[start]) return 0;
    if(start==n-1) return 1;
    visited[start]=1;
    return Solvable(start+squares[start],squares,n)||Solvable(start-squares[start],squares,n);
}
int main(){ int a[]={3,1,2,3,0}; printf("%d",solve(0,a,5)); }
